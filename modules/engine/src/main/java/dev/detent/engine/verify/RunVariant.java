package dev.detent.engine.verify;

import dev.detent.engine.Engine;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way to run a game. All ways must give the same result. Immutable, and safe on any thread. */
public record RunVariant(int workers, OptionalLong shuffle, Change change) {
    /** The run that the others are compared with. */
    public static final RunVariant PLAIN = new RunVariant(0, OptionalLong.empty(), Change.NONE);

    /** Each frame is run, taken back and run again. */
    public static final RunVariant ROLLBACK = new RunVariant(0, OptionalLong.empty(), Change.ROLLBACK);

    /** The run is saved halfway, and goes on in a new JVM. */
    public static final RunVariant LOAD = new RunVariant(0, OptionalLong.empty(), Change.LOAD);

    /** What differs apart from the workers and the shuffle. */
    public enum Change {
        NONE,

        /** Several presentations come between two frames. */
        PRESENTATIONS,

        /** The plugins are those of another build. */
        BUILD,

        /** See {@link RunVariant#ROLLBACK}. */
        ROLLBACK,

        /** See {@link RunVariant#LOAD}. */
        LOAD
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

    /**
     * Starts any rollbacks, and makes the engine use its workers even for cheap calls, which it would otherwise keep on
     * the game thread.
     */
    public void applyTo(Engine engine) {
        engine.stateForComparing().shareAllWork();
        if (change == Change.ROLLBACK) {
            engine.stateForComparing().trials().start();
        }
    }

    /** Whether an engine is running a frame that it will take back. Any thread may ask. */
    public static boolean isInTrial(Engine engine) {
        return engine.stateForComparing().trials().isRunning();
    }

    /** Why an engine has stopped rolling back, if it could not take a snapshot. */
    public static Optional<String> whyNoRollback(Engine engine) {
        return engine.stateForComparing().trials().refusal();
    }

    /** Whether its state goes through a snapshot or a save. */
    boolean restores() {
        return change == Change.ROLLBACK || change == Change.LOAD;
    }

    /** The same on one thread, where its functions can be watched one by one. */
    RunVariant onOneThread() {
        return new RunVariant(0, shuffle, change);
    }

    /** As the flags of {@code detent run}, if there are any for it. */
    @Override
    public String toString() {
        if (restores()) {
            return change == Change.ROLLBACK ? "a rollback in every frame" : "a load in a fresh process";
        }
        return "--workers " + workers + (shuffle.isPresent() ? " --shuffle " + shuffle.getAsLong() : "");
    }
}
