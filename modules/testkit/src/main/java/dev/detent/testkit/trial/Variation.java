package dev.detent.testkit.trial;

import dev.detent.engine.Engine;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one run of a test changes, none of which may change its result. */
record Variation(int workers, OptionalLong seed) {
    static final Variation PLAIN = new Variation(0, OptionalLong.empty());

    /** The plain one first, and those that change one thing before those that change both, since they tell more. */
    static List<Variation> all(int[] workerCounts, long[] seeds) {
        List<OptionalLong> shuffles = Stream.concat(
                        Stream.of(OptionalLong.empty()), Arrays.stream(seeds).mapToObj(OptionalLong::of))
                .toList();
        return IntStream.concat(IntStream.of(0), Arrays.stream(workerCounts))
                .boxed()
                .flatMap(workers -> shuffles.stream().map(seed -> new Variation(workers, seed)))
                .distinct()
                .sorted(Comparator.comparingInt(Variation::changes))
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
                ? "An any-thread function shares state with another: make its changes through TickContext.defer."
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
