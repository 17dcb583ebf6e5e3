package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.Restorable;
import dev.detent.tick.TickFunction;

/**
 * A part of an actor. Users implement it. A component that also implements {@link TickFunction} is registered with the
 * scheduler, and ticks until it is removed or its actor is destroyed. These methods are called on the game thread.
 */
public interface Component extends Restorable {
    /** Called once, when all components of the actors that are spawned or loaded with it have been created. */
    default void begin() {}

    /**
     * Called once, if {@link #begin} succeeded: when the component has been removed or its actor destroyed, when its
     * plugin is reloaded, or when the engine closes. During a frame, the call waits for the frame's end.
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

    /**
     * Called when other components of its actor have been added, removed or replaced by a reload, so that it can look
     * them up again. It is not called before {@link #begin}.
     */
    default void siblingsChanged() {}

    /**
     * Whether {@link Actor#removeComponent} may take it off a living actor. That is off by default, since other
     * components may keep a reference to it.
     */
    default boolean isRemovable() {
        return false;
    }
}
