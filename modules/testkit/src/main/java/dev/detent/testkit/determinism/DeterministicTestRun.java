package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;
import dev.detent.engine.verify.DifferenceCause;
import dev.detent.engine.verify.FrameDigests;
import dev.detent.engine.verify.GameRerun;
import dev.detent.engine.verify.RunDifference;
import dev.detent.engine.verify.RunVariant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * One run of a {@code DeterministicTest}. The first run records the state after each frame, and the others are compared
 * with it. For the test's thread.
 */
public final class DeterministicTestRun implements EngineWatcher {
    private static final String ABSENT = "(no such actor)";
    private static final int MAX_NAMED = 5;

    private final RunVariant variant;
    private final Baseline baseline;
    private final boolean comparesDigests;

    /** How many states have been seen of each engine: one at its start, and one for each frame. */
    private final List<Integer> stateCounts = new ArrayList<>();

    /** The played frames at each engine's start. */
    private final List<Long> firstFrames = new ArrayList<>();

    /** Traces this run's first difference, given a way to run the test again. */
    private Consumer<Consumer<EngineWatcher>> tracing = test -> {};

    private DeterministicTestRun(RunVariant variant, Baseline baseline, boolean comparesDigests) {
        this.comparesDigests = comparesDigests;
        this.variant = variant;
        this.baseline = baseline;
    }

    /** The runs of a test that must give the same result with every combination of a worker count and a seed. */
    public static List<DeterministicTestRun> series(
            int[] workerCounts, long[] seeds, boolean allState, boolean rollback) {
        List<RunVariant> variants = new ArrayList<>(RunVariant.combinations(workerCounts, seeds));
        if (rollback) {
            variants.add(RunVariant.ROLLBACK);
        }
        if (variants.size() < 2) {
            throw new IllegalArgumentException("A @DeterministicTest needs a seed, or a worker count above 0.");
        }
        Baseline baseline = new Baseline(allState || rollback);
        return variants.stream()
                .map(variant ->
                        new DeterministicTestRun(variant, baseline, allState || variant.equals(RunVariant.ROLLBACK)))
                .toList();
    }

    /** Called before the test and its set-up. */
    public void start() {
        baseline.started |= isFirst();
        Assumptions.assumeTrue(baseline.started, "This run is compared with the first; run the whole test method.");
    }

    @Override
    public void applyVariant(Engine.Builder builder) {
        variant.applyTo(builder);
    }

    @Override
    public Runnable watch(Engine engine) {
        variant.applyTo(engine);
        int index = stateCounts.size();
        stateCounts.add(0);
        firstFrames.add(engine.playedFrames());
        if (isFirst()) {
            baseline.engines.add(new ArrayList<>());
            baseline.digests.add(new FrameDigests());
        }
        Runnable afterFrame = () -> recordOrCompare(index, engine);
        afterFrame.run();
        return afterFrame;
    }

    /**
     * If this run has differed from the first, finds the field and the function, and puts them in the failure's
     * message.
     *
     * @param test runs the test again with a watcher, and ignores what it throws
     */
    public void traceDifference(Consumer<EngineWatcher> test) {
        tracing.accept(test);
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
        baseline.stateCounts = isFirst() ? stateCounts : baseline.stateCounts;
        List<Integer> expected = baseline.stateCounts;
        if (baseline.complete && !stateCounts.equals(expected)) {
            throw new AssertionError("With " + variant + " the test's engines ran " + frames(stateCounts)
                    + " frames, and in the first run " + frames(expected) + ".");
        }
    }

    @Override
    public String toString() {
        return variant.toString();
    }

    private void recordOrCompare(int index, Engine engine) {
        Optional<String> refusal = RunVariant.whyNoRollback(engine);
        if (refusal.isPresent()) {
            throw new AssertionError("The test cannot roll back. " + refusal.get());
        }
        int position = stateCounts.set(index, stateCounts.get(index) + 1);
        if (index >= baseline.engines.size()) {
            return;
        }
        List<CompressedWorldState> saved = baseline.engines.get(index);
        FrameDigests digests = baseline.digests.get(index);
        if (isFirst()) {
            saved.add(new CompressedWorldState(engine));
            if (baseline.keepsDigests) {
                digests.add(engine);
            }
        } else if (comparesDigests && digests.differs(position, engine, variant)) {
            throw mismatch(
                    index, engine, when(index, engine) + ", the state differs with " + variant + ".", actor -> true);
        } else if (position < saved.size() && !saved.get(position).hash().equals(engine.stateHash())) {
            throw savedStateMismatch(index, engine, saved.get(position).actors());
        }
    }

    /** Says which actors differ in what the state file holds of them. */
    private AssertionError savedStateMismatch(int index, Engine engine, Map<String, String> expected) {
        Map<String, String> actual = new CompressedWorldState(engine).actors();
        List<String> names = Stream.concat(expected.keySet().stream(), actual.keySet().stream())
                .filter(name -> !Objects.equals(expected.get(name), actual.get(name)))
                .distinct()
                .sorted()
                .toList();
        if (names.isEmpty()) {
            return new AssertionError(when(index, engine) + ", the state's hash differs with " + variant + ".");
        }
        String name = names.get(0);
        String message = String.join(
                "\n",
                when(index, engine) + ", actor " + name + " differs with " + variant + others(names) + ".",
                "  first run: " + expected.getOrDefault(name, ABSENT),
                "  this run:  " + actual.getOrDefault(name, ABSENT));
        return mismatch(index, engine, message, Set.copyOf(names)::contains);
    }

    /** The failure to throw, which {@link #traceDifference} later completes. */
    private AssertionError mismatch(int index, Engine engine, String untraced, Predicate<String> actors) {
        StateMismatchError error = new StateMismatchError(
                untraced + "\n" + DifferenceCause.likelyFor(variant).advice());
        String when = when(index, engine);
        Function<GameRerun, Optional<RunDifference>> tracer = FrameDigests.tracerOf(engine, variant, actors);
        tracing = test -> tracer.apply(new TestRerun(test, index, firstFrames.get(index)))
                .ifPresent(found -> error.setMessage(found.describe(when, variant.toString())));
        return error;
    }

    private static String when(int index, Engine engine) {
        return (engine.playedFrames() == 0 ? "Before frame 1" : "In frame " + engine.playedFrames())
                + (index == 0 ? "" : " of engine " + (index + 1));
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
        return variant.equals(RunVariant.PLAIN);
    }

    private static List<Integer> frames(List<Integer> counts) {
        return counts.stream().map(count -> count - 1).toList();
    }

    /** What the first run of a test recorded, which the later runs are compared with. */
    private static final class Baseline {
        /** The states of each engine, in the order in which the test started the engines. */
        private final List<List<CompressedWorldState>> engines = new ArrayList<>();

        /** Likewise their digests, which stay empty unless some run compares all state. */
        private final List<FrameDigests> digests = new ArrayList<>();

        private final boolean keepsDigests;
        private List<Integer> stateCounts = List.of();
        private boolean started;

        /** False if the first run failed. It may then have stopped early, so the counts of frames are not compared. */
        private boolean complete;

        Baseline(boolean keepsDigests) {
            this.keepsDigests = keepsDigests;
        }
    }
}
