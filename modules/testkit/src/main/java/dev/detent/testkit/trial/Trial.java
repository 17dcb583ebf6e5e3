package dev.detent.testkit.trial;

import dev.detent.engine.Engine;
import java.util.List;

/** One run of a test. For the test's thread. */
public interface Trial {
    /** The only run of an ordinary test, which varies and compares nothing. */
    static Trial single() {
        return new Trial() {};
    }

    /** The runs of a test that must give one result under each pairing of a worker count and a seed. */
    static List<Trial> series(int[] workerCounts, long[] seeds) {
        List<Variation> variations = Variation.all(workerCounts, seeds);
        if (variations.size() < 2) {
            throw new IllegalArgumentException("A @DeterministicTest needs a seed, or a worker count above 0.");
        }
        Baseline baseline = new Baseline();
        return variations.stream()
                .<Trial>map(variation -> new ComparedTrial(variation, baseline))
                .toList();
    }

    /** Called before the test and its set-up. */
    default void start() {}

    /** Sets what this run varies. */
    default void vary(Engine.Builder builder) {}

    /** Takes a new engine, and returns what to call after each of its frames. */
    default Runnable follow(Engine engine) {
        return () -> {};
    }

    /** Called after the test. */
    default void finish(boolean passed) {}
}
