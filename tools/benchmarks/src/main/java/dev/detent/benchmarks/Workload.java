package dev.detent.benchmarks;

import dev.detent.benchmarks.contest.Contestant;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One comparison: our side, and the others with the least ratio of their time to ours that is aimed for. */
record Workload(String id, String title, Supplier<Contestant> ours, List<Rival> rivals) {
    static final String OURS = "Detent";

    /** A target of 0 means that the side is shown for reference. */
    record Rival(String name, double target, Supplier<Contestant> contestant) {}

    List<String> sides() {
        return Stream.concat(Stream.of(OURS), rivals.stream().map(Rival::name)).toList();
    }

    Contestant create(String side) {
        return rivals.stream()
                .filter(rival -> rival.name().equals(side))
                .map(Rival::contestant)
                .findFirst()
                .orElse(ours)
                .get();
    }
}
