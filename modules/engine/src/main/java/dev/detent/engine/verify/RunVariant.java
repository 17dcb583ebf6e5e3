package dev.detent.engine.verify;

import dev.detent.engine.Engine;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way to run a game. All ways must give the same result. Immutable, and safe on any thread. */
public record RunVariant(int workers, OptionalLong shuffle, Change change) {
    /** The run that the others are compared with. */
    public static final RunVariant PLAIN = new RunVariant(0, OptionalLong.empty(), Change.NONE);

    /** What differs apart from the workers and the shuffle. */
    public enum Change {
        NONE,

        /** Several presentations come between two frames. */
        PRESENTATIONS,

        /** The plugins are those of another build. */
        BUILD
    }

    /**
     * All combinations, the plain run first. Those that change less come before the rest, since their failures point
     * more clearly to a cause.
     */
    public static List<RunVariant> combinations(int[] workerCounts, long[] seeds) {
        List<OptionalLong> shuffles = Stream.concat(
                        Stream.of(OptionalLong.empty()), Arrays.stream(seeds).mapToObj(OptionalLong::of))
                .toList();
        return IntStream.concat(IntStream.of(0), Arrays.stream(workerCounts))
                .boxed()
                .flatMap(workers -> shuffles.stream().map(seed -> new RunVariant(workers, seed, Change.NONE)))
                .distinct()
                .sorted(Comparator.comparingInt(
                        variant -> (variant.workers == 0 ? 0 : 1) + (variant.shuffle.isPresent() ? 1 : 0)))
                .toList();
    }

    /** Sets the worker count and any shuffle seed. */
    public void applyTo(Engine.Builder builder) {
        builder.workers(workers);
        shuffle.ifPresent(builder::shuffle);
    }

    /** Makes an engine use its workers even for cheap calls, which it would otherwise keep on the game thread. */
    public static void shareAllWork(Engine engine) {
        engine.stateForComparing().shareAllWork();
    }

    /** The same on one thread, where its functions can be watched one by one. */
    RunVariant onOneThread() {
        return new RunVariant(0, shuffle, change);
    }

    /** As the flags of {@code detent run}. */
    @Override
    public String toString() {
        return "--workers " + workers + (shuffle.isPresent() ? " --shuffle " + shuffle.getAsLong() : "");
    }
}
