package dev.detent.tick.api.host;

import dev.detent.tick.TickLevel;
import org.jspecify.annotations.Nullable;

/**
 * The component that a tick function belongs to. It supplies the parts of a spec that differ from actor to actor, so a
 * spawn copies no spec, and builds no name until somebody asks for it.
 */
public interface TickSource {
    /** The function's name. Any thread may ask. */
    String tickName();

    /** The id of the plugin that owns the function. Any thread may ask. */
    String tickOwner();

    /** The level to register the function in; null for the one in its spec. */
    @Nullable
    TickLevel tickLevel();

    /** What "own" means in the function's declaration. Compare it by identity. Any thread may ask. */
    Object ownActor();

    /**
     * Differs between functions of one class that change the same actor, so that they never share a parallel step. It
     * is 0 for the first such function, and never changes.
     */
    default int turn() {
        return 0;
    }

    /**
     * Makes the move that the function staged in a parallel step, if there is one. The game thread calls this after the
     * step. What it throws is the function's failure.
     */
    default void commitMove() {}
}
