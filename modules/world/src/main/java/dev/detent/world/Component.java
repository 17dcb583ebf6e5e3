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

    /** Called once if it began: at the end of the frame in which its actor is destroyed, or when the engine closes. */
    default void end() {}

    /** Its live state, which goes into the state file and the state hash; absent if it has none. */
    default Data save() {
        return Data.absent();
    }
}
