package dev.detent.world;

import dev.detent.plugin.InputException;

/**
 * The service that says what each player wants to do, whichever controls they use for it. The scene's {@code bindings}
 * declare the actions. A recording stores the actions themselves, so a player's bindings cannot change a replay. Only
 * the SDK implements it. Its threading is that of {@link Input}: use it on the game thread or in an any-thread
 * function.
 */
public interface Actions {
    /** The number of player slots. */
    int SLOTS = 16;

    /** The actions of the player in a slot from 0 to {@link #SLOTS} - 1. The object stays valid, so it can be kept. */
    PlayerActions player(int slot);

    /**
     * Declares an action with its default controls, unless the scene's bindings or an earlier call have. Call it on the
     * game thread, when a plugin installs or a component type reads an entry.
     *
     * @param controls as {@link Binding#of(String)} takes them
     * @throws InputException if the action exists with another kind, or a control is unknown
     */
    void declare(String name, ActionKind kind, String... controls);
}
