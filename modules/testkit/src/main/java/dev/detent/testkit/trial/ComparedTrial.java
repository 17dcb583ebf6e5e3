package dev.detent.testkit.trial;

import dev.detent.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** A run of a series. The plain one fills the baseline, and the others are held to it. */
final class ComparedTrial implements Trial {
    private final Variation variation;
    private final Baseline baseline;

    /** How many states each engine has had. */
    private final List<Integer> counts = new ArrayList<>();

    ComparedTrial(Variation variation, Baseline baseline) {
        this.variation = variation;
        this.baseline = baseline;
    }

    @Override
    public void start() {
        baseline.started |= isFirst();
        Assumptions.assumeTrue(baseline.started, "This run is compared with the first; run the whole test method.");
    }

    @Override
    public void vary(Engine.Builder builder) {
        variation.applyTo(builder);
    }

    @Override
    public Runnable follow(Engine engine) {
        int index = counts.size();
        counts.add(0);
        if (isFirst()) {
            baseline.engines.add(new ArrayList<>());
        }
        Runnable look = () -> see(index, engine);
        look.run();
        return look;
    }

    @Override
    public void finish(boolean passed) {
        if (!passed) {
            return;
        }
        if (counts.stream().allMatch(count -> count < 2)) {
            throw new AssertionError("A @DeterministicTest compares the frames of TestEngine.step, and ran none.");
        }
        baseline.complete |= isFirst();
        List<Integer> expected = baseline.engines.stream().map(List::size).toList();
        if (baseline.complete && !counts.equals(expected)) {
            throw new AssertionError("With " + variation + " the test's engines ran " + frames(counts)
                    + " frames, and in the first run " + frames(expected) + ".");
        }
    }

    @Override
    public String toString() {
        return variation.toString();
    }

    private void see(int index, Engine engine) {
        int position = counts.set(index, counts.get(index) + 1);
        List<FrameState> first = index < baseline.engines.size() ? baseline.engines.get(index) : List.of();
        if (isFirst()) {
            first.add(new FrameState(engine));
        } else if (position < first.size() && !first.get(position).hash().equals(engine.stateHash())) {
            throw Difference.between(
                    first.get(position),
                    new FrameState(engine),
                    variation,
                    index == 0 ? "" : " of engine " + (index + 1));
        }
    }

    private boolean isFirst() {
        return variation.equals(Variation.PLAIN);
    }

    private static List<Integer> frames(List<Integer> counts) {
        return counts.stream().map(count -> count - 1).toList();
    }
}
