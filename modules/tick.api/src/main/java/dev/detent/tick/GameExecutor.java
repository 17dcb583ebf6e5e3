package dev.detent.tick;

import java.util.concurrent.Executor;

/**
 * Accepts work from any thread, and runs it on the game thread at the next frame's start. Only the SDK implements it.
 * Work that the simulation has queued is saved with the game; keep the executor as this type, not as an {@link
 * Executor}, so that lambdas can be.
 */
public interface GameExecutor extends Executor {
    /** Like {@link #execute(Runnable)}, for a lambda or method reference, which can then be saved. */
    default void execute(SerializableRunnable work) {
        execute((Runnable) work);
    }
}
