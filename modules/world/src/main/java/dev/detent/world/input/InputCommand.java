package dev.detent.world.input;

import dev.detent.plugin.Data;
import dev.detent.world.InputFeed;

/** A command that was sent through {@link InputFeed#send}. */
public record InputCommand(String name, Data payload) {}
