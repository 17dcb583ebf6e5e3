package dev.detent.testkit.determinism;

import dev.detent.engine.Engine;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The worker count and shuffle seed of one run of a test. Neither may change the test's result. */
record RunVariation(int workers, OptionalLong seed) {
    static final RunVariation PLAIN = new RunVariation(0, OptionalLong.empty());

    /** All combinations. Those that change less come first, since their failures point more clearly to a cause. */
    static List<RunVariation> all(int[] workerCounts, long[] seeds) {
        List<OptionalLong> shuffles = Stream.concat(
                        Stream.of(OptionalLong.empty()), Arrays.stream(seeds).mapToObj(OptionalLong::of))
                .toList();
        return IntStream.concat(IntStream.of(0), Arrays.stream(workerCounts))
                .boxed()
                .flatMap(workers -> shuffles.stream().map(seed -> new RunVariation(workers, seed)))
                .distinct()
                .sorted(Comparator.comparingInt(RunVariation::changes))
                .toList();
    }

    void applyTo(Engine.Builder builder) {
        builder.workers(workers);
        seed.ifPresent(builder::shuffle);
    }

    String likelyCause() {
        if (workers == 0) {
            return "Two functions depend on an order that nothing promises: give one a prerequisite or a later group.";
        }
        return seed.isEmpty()
                ? "An any-thread or parallel function shares state with another: declare that in its TickAccess,"
                        + " or make its changes through TickContext.defer."
                : "See the runs that change only the workers or only the order.";
    }

    /** As the flags of {@code detent run}. */
    @Override
    public String toString() {
        return "--workers " + workers + (seed.isPresent() ? " --shuffle " + seed.getAsLong() : "");
    }

    private int changes() {
        return (workers == 0 ? 0 : 1) + (seed.isPresent() ? 1 : 0);
    }
}
