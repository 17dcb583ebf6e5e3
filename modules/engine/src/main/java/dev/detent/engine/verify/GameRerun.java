package dev.detent.engine.verify;

import dev.detent.engine.Engine;
import java.util.function.Predicate;

/** Runs a game again from its start, so that a difference can be looked at closely. */
public interface GameRerun {
    /**
     * Builds an engine that has an {@link Engine.Builder#onTick} observer, and runs its frames. A function that throws
     * ends the run quietly.
     *
     * @param goOn is called once the engine is built and after each frame, until it returns false. It is called again
     *     before a frame if other code may have changed the engine since
     */
    void run(RunVariant variant, Predicate<Engine> goOn);

    /** The played frames with which each run starts. */
    default long firstFrame() {
        return 0;
    }
}
