package dev.detent.benchmarks.scheduler;

import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One comparison of Detent with its peers. Each implementation in it is called a side. */
record SchedulerWorkload(String id, String title, Supplier<WorkloadRunner> ours, List<Peer> peers) {
    static final String OURS = "Detent";

    /** A peer. The target is the lowest ratio of its time to Detent's that is aimed for, or 0 if there is none. */
    record Peer(String name, double target, Supplier<WorkloadRunner> runner) {}

    List<String> sides() {
        return Stream.concat(Stream.of(OURS), peers.stream().map(Peer::name)).toList();
    }

    WorkloadRunner create(String side) {
        return peers.stream()
                .filter(peer -> peer.name().equals(side))
                .map(Peer::runner)
                .findFirst()
                .orElse(ours)
                .get();
    }
}
