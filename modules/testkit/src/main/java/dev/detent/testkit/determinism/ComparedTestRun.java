package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/**
 * One run of a {@code DeterministicTest}. The first run records the state after each frame, and the others are compared
 * with it.
 */
final class ComparedTestRun implements TestRun {
    private final RunVariation variation;
    private final Baseline baseline;

    /** How many states have been seen of each engine: one at its start, and one for each frame. */
    private final List<Integer> stateCounts = new ArrayList<>();

    ComparedTestRun(RunVariation variation, Baseline baseline) {
        this.variation = variation;
        this.baseline = baseline;
    }

    @Override
    public void start() {
        baseline.started |= isFirst();
        Assumptions.assumeTrue(baseline.started, "This run is compared with the first; run the whole test method.");
    }

    @Override
    public void applyVariation(Engine.Builder builder) {
        variation.applyTo(builder);
    }

    @Override
    public Runnable watch(Engine engine) {
        int index = stateCounts.size();
        stateCounts.add(0);
        if (isFirst()) {
            baseline.engines.add(new ArrayList<>());
        }
        Runnable afterFrame = () -> recordOrCompare(index, engine);
        afterFrame.run();
        return afterFrame;
    }

    @Override
    public void finish(boolean passed) {
        if (!passed) {
            return;
        }
        if (stateCounts.stream().allMatch(count -> count < 2)) {
            throw new AssertionError("A @DeterministicTest compares the frames of TestEngine.step, and ran none.");
        }
        baseline.complete |= isFirst();
        List<Integer> expected = baseline.engines.stream().map(List::size).toList();
        if (baseline.complete && !stateCounts.equals(expected)) {
            throw new AssertionError("With " + variation + " the test's engines ran " + frames(stateCounts)
                    + " frames, and in the first run " + frames(expected) + ".");
        }
    }

    @Override
    public String toString() {
        return variation.toString();
    }

    private void recordOrCompare(int index, Engine engine) {
        int position = stateCounts.set(index, stateCounts.get(index) + 1);
        List<CompressedWorldState> first = index < baseline.engines.size() ? baseline.engines.get(index) : List.of();
        if (isFirst()) {
            first.add(new CompressedWorldState(engine));
        } else if (position < first.size() && !first.get(position).hash().equals(engine.stateHash())) {
            throw StateMismatchMessage.between(
                    first.get(position),
                    new CompressedWorldState(engine),
                    variation,
                    index == 0 ? "" : " of engine " + (index + 1));
        }
    }

    private boolean isFirst() {
        return variation.equals(RunVariation.PLAIN);
    }

    private static List<Integer> frames(List<Integer> counts) {
        return counts.stream().map(count -> count - 1).toList();
    }

    /** What the first run of a test recorded, which the later runs are compared with. */
    static final class Baseline {
        /** The states of each engine, in the order in which the test started the engines. */
        private final List<List<CompressedWorldState>> engines = new ArrayList<>();

        private boolean started;

        /** False if the first run failed. It may then have stopped early, so the counts of frames are not compared. */
        private boolean complete;
    }
}
