package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.tick.TickFunction;

/**
 * A part of an actor. Users implement it. A component that also implements {@link TickFunction} is registered with the
 * scheduler, and ticks until its actor is destroyed. These methods are called on the game thread.
 */
public interface Component {
    /** Called once, when all components of the actors that are spawned or loaded with it have been created. */
    default void begin() {}

    /**
     * Called once, if {@link #begin} succeeded: at the end of the frame in which the actor is destroyed, when the
     * component's plugin is reloaded, or when the engine closes.
     */
    default void end() {}

    /**
     * Returns the component's current state, or an absent value if it has none. The state goes into the state file and
     * the state hash, and is passed to {@link #restore} when the component's plugin is reloaded.
     */
    default Data save() {
        return Data.absent();
    }

    /** In a reload, receives the state that the old version saved, if any. It is called before {@link #begin}. */
    default void restore(Data state) {}

    /** Called after a reload has replaced other components of its actor, so that it can look them up again. */
    default void siblingsReloaded() {}
}
