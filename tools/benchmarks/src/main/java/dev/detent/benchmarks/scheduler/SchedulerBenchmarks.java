package dev.detent.benchmarks.scheduler;

import static dev.detent.benchmarks.harness.BenchmarkReport.atLeast;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.InterleavedRounds;
import dev.detent.benchmarks.scheduler.graph.BusyLoopFunction;
import dev.detent.benchmarks.world.WorldFootprintBenchmark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The benchmarks of the scheduler and the world: {@code [--rounds N] [WORKLOAD]...}. A name selects every workload that
 * starts with it.
 */
public final class SchedulerBenchmarks {
    private static final int BUSY_NANOS = 2_000;
    private static final String FOOTPRINT = "footprint";
    private static final String WORLD_FOOTPRINT = "world-footprint";

    private SchedulerBenchmarks() {}

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws Exception {
        List<String> names = new ArrayList<>(List.of(arguments));
        int rounds = 3;
        if (names.size() > 1 && names.get(0).equals("--rounds") && names.get(1).matches("[1-9]\\d?")) {
            rounds = Integer.parseInt(names.get(1));
            names.subList(0, 2).clear();
        }
        List<SchedulerWorkload> all = new SchedulerWorkloads(JmhFrameBenchmark.SIZE, 0).all();
        List<String> ids = Stream.concat(all.stream().map(SchedulerWorkload::id), Stream.of(FOOTPRINT, WORLD_FOOTPRINT))
                .toList();
        if (!names.stream().allMatch(name -> ids.stream().anyMatch(id -> id.startsWith(name)))) {
            System.err.println("Usage: run [--rounds N] [WORKLOAD]...\nWorkloads: " + String.join(", ", ids));
            System.exit(2);
        }
        Predicate<String> chosen = id -> names.isEmpty() || names.stream().anyMatch(id::startsWith);
        System.out.println(BenchmarkJvm.describe());
        int busyRounds = BusyLoopFunction.roundsFor(BUSY_NANOS);
        List<SchedulerWorkload> workloads =
                all.stream().filter(workload -> chosen.test(workload.id())).toList();
        if (!workloads.isEmpty()) {
            line("%n| Workload | Side | Mean, us | Median | 99th | Detent's speed-up | Range | Target |");
            line("|---|---|--:|--:|--:|--:|--:|---|");
        }
        for (SchedulerWorkload workload : workloads) {
            print(
                    workload,
                    new InterleavedRounds<>(
                            rounds, workload.sides(), side -> JmhFrameTimes.measure(workload.id(), side, busyRounds)));
        }
        if (chosen.test(FOOTPRINT)) {
            // These figures have no peer, and are measured in this JVM.
            line("%n| Figure | Measured | Target |%n|---|--:|---|");
            SchedulerOverheadBenchmark.print();
            SchedulerScalingBenchmark.print();
        }
        if (chosen.test(WORLD_FOOTPRINT)) {
            line("%n| Figure | Measured | Target |%n|---|--:|---|");
            WorldFootprintBenchmark.print();
        }
    }

    /** Prints a row of the table of figures that have no peer. */
    static void row(String figure, String format, double value, String target) {
        line("| %s | " + format + " | %s |", figure, value, target);
    }

    private static void print(SchedulerWorkload workload, InterleavedRounds<String, JmhFrameTimes> rounds) {
        JmhFrameTimes ours = JmhFrameTimes.middle(rounds.of(SchedulerWorkload.OURS));
        line("| %s | %s | %s | | | |", workload.title(), SchedulerWorkload.OURS, ours.cells());
        for (SchedulerWorkload.Peer peer : workload.peers()) {
            JmhFrameTimes theirs = JmhFrameTimes.middle(rounds.of(peer.name()));
            double ratio = theirs.mean() / ours.mean();
            line(
                    "|  | %s | %s | %.2f | %s | %s |",
                    peer.name(),
                    theirs.cells(),
                    ratio,
                    range(rounds.ratios(peer.name(), SchedulerWorkload.OURS, JmhFrameTimes::mean), 0, 1),
                    peer.target() == 0 ? "" : atLeast(peer.target(), ratio));
        }
    }
}
