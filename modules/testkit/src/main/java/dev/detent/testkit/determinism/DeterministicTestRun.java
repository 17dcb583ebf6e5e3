package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * One run of a {@code DeterministicTest}. The first run records the state after each frame, and the others are compared
 * with it. For the test's thread.
 */
public final class DeterministicTestRun {
    private static final String ABSENT = "(no such actor)";
    private static final int MAX_NAMED = 5;

    private final RunVariation variation;
    private final Baseline baseline;

    /** How many states have been seen of each engine: one at its start, and one for each frame. */
    private final List<Integer> stateCounts = new ArrayList<>();

    private DeterministicTestRun(RunVariation variation, Baseline baseline) {
        this.variation = variation;
        this.baseline = baseline;
    }

    /** The runs of a test that must give the same result with every combination of a worker count and a seed. */
    public static List<DeterministicTestRun> series(int[] workerCounts, long[] seeds) {
        List<RunVariation> variations = RunVariation.all(workerCounts, seeds);
        if (variations.size() < 2) {
            throw new IllegalArgumentException("A @DeterministicTest needs a seed, or a worker count above 0.");
        }
        Baseline baseline = new Baseline();
        return variations.stream()
                .map(variation -> new DeterministicTestRun(variation, baseline))
                .toList();
    }

    /** Called before the test and its set-up. */
    public void start() {
        baseline.started |= isFirst();
        Assumptions.assumeTrue(baseline.started, "This run is compared with the first; run the whole test method.");
    }

    /** Sets this run's worker count and shuffle seed. */
    public void applyVariation(Engine.Builder builder) {
        variation.applyTo(builder);
    }

    /** Starts to watch a new engine, and returns what to call after each of its frames. */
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

    /** Called after the test. Fails if it ran no frames, or not as many as the first run. */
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
            throw mismatch(
                    first.get(position),
                    new CompressedWorldState(engine),
                    index == 0 ? "" : " of engine " + (index + 1));
        }
    }

    /** Says which actors differ from the first run's, and what the likely cause is. */
    private AssertionError mismatch(CompressedWorldState first, CompressedWorldState later, String ofEngine) {
        Map<String, String> expected = first.actors();
        Map<String, String> actual = later.actors();
        List<String> names = Stream.concat(expected.keySet().stream(), actual.keySet().stream())
                .filter(name -> !Objects.equals(expected.get(name), actual.get(name)))
                .distinct()
                .sorted()
                .toList();
        String when = later.frame() == 0 ? "Before frame 1" : "In frame " + later.frame();
        if (names.isEmpty()) {
            return new AssertionError(when + ofEngine + ", the state's hash differs with " + variation + ".");
        }
        String name = names.get(0);
        return new AssertionError(String.join(
                "\n",
                when + ofEngine + ", actor " + name + " differs with " + variation + others(names) + ".",
                "  first run: " + expected.getOrDefault(name, ABSENT),
                "  this run:  " + actual.getOrDefault(name, ABSENT),
                variation.likelyCause(),
                "A clock, an unseeded random source or a static field can do this too."));
    }

    private static String others(List<String> names) {
        if (names.size() == 1) {
            return "";
        }
        int named = Math.min(names.size(), MAX_NAMED);
        return ", and so do " + String.join(", ", names.subList(1, named))
                + (names.size() > named ? " and " + (names.size() - named) + " more" : "");
    }

    private boolean isFirst() {
        return variation.equals(RunVariation.PLAIN);
    }

    private static List<Integer> frames(List<Integer> counts) {
        return counts.stream().map(count -> count - 1).toList();
    }

    /** What the first run of a test recorded, which the later runs are compared with. */
    private static final class Baseline {
        /** The states of each engine, in the order in which the test started the engines. */
        private final List<List<CompressedWorldState>> engines = new ArrayList<>();

        private boolean started;

        /** False if the first run failed. It may then have stopped early, so the counts of frames are not compared. */
        private boolean complete;
    }
}
