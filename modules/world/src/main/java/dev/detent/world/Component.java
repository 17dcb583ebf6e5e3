package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.tick.TickFunction;

/**
 * A part of an actor. Users implement it. One that also implements {@link TickFunction} is registered as it is, and
 * ticks until its actor is destroyed. These methods are called on the game thread.
 */
public interface Component {
    /** Called once, when all components of the actors that are spawned or loaded with it have been created. */
    default void begin() {}

    /**
     * Called once if it began: at the end of the frame in which its actor is destroyed, when its plugin is reloaded, or
     * when the engine closes.
     */
    default void end() {}

    /** Its live state, for the state file, the state hash and a reload of its plugin; absent if it has none. */
    default Data save() {
        return Data.absent();
    }

    /** Takes what its predecessor saved. It is called before {@link #begin}, in a reload that has such a state. */
    default void restore(Data state) {}

    /** Called after a reload has replaced other components of its actor, so that it can look them up again. */
    default void siblingsReloaded() {}
}
