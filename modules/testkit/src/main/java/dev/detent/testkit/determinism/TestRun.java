package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;
import java.util.List;

/** One execution of a test method. A {@code DeterministicTest} has several. For the test's thread. */
public interface TestRun {
    /** The only run of an ordinary test, which varies and compares nothing. */
    static TestRun single() {
        return new TestRun() {};
    }

    /** The runs of a test that must give the same result with every combination of a worker count and a seed. */
    static List<TestRun> series(int[] workerCounts, long[] seeds) {
        List<RunVariation> variations = RunVariation.all(workerCounts, seeds);
        if (variations.size() < 2) {
            throw new IllegalArgumentException("A @DeterministicTest needs a seed, or a worker count above 0.");
        }
        ComparedTestRun.Baseline baseline = new ComparedTestRun.Baseline();
        return variations.stream()
                .<TestRun>map(variation -> new ComparedTestRun(variation, baseline))
                .toList();
    }

    /** Called before the test and its set-up. */
    default void start() {}

    /** Sets this run's worker count and shuffle seed. */
    default void applyVariation(Engine.Builder builder) {}

    /** Starts to watch a new engine, and returns what to call after each of its frames. */
    default Runnable watch(Engine engine) {
        return () -> {};
    }

    /** Called after the test. */
    default void finish(boolean passed) {}
}
