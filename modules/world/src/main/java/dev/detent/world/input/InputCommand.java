package dev.detent.world.input;

import dev.detent.plugin.Data;
import dev.detent.world.InputFeed;

/** A command that was sent through {@link InputFeed#send}, or by the player in a slot. */
public record InputCommand(int slot, String name, Data payload) {
    /** The slot of a command that is no player's. */
    public static final int NO_SLOT = -1;
}
