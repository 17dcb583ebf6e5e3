package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;

/** Sets up and watches the engines of one run of a {@code DeterministicTest}. For the test's thread. */
public interface EngineWatcher {
    /** Sets this run's worker count and shuffle seed. */
    void applyVariant(Engine.Builder builder);

    /** Starts to watch a new engine, and returns what to call after each of its frames. */
    Runnable watch(Engine engine);

    /** Called when the test is about to run frames. It may have changed the engine since the last one. */
    default void beforeFrames(Engine engine) {}
}
