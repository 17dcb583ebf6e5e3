package dev.detent.benchmarks;

import static dev.detent.benchmarks.harness.BenchmarkReport.machine;
import static java.util.Objects.requireNonNull;

import dev.detent.benchmarks.footprint.FootprintBenchmark;
import dev.detent.benchmarks.graph.BusyLoopFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** The scheduler benchmarks: {@code [--rounds N] [WORKLOAD]...}. A name selects every workload that starts with it. */
public final class SchedulerBenchmarks {
    private static final int BUSY_NANOS = 2_000;
    private static final String FOOTPRINT = "footprint";

    private final int rounds;
    private final int busyRounds = BusyLoopFunction.roundsFor(BUSY_NANOS);

    private SchedulerBenchmarks(int rounds) {
        this.rounds = rounds;
    }

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws RunnerException, InterruptedException {
        List<String> names = new ArrayList<>(List.of(arguments));
        int rounds = 3;
        if (names.size() > 1 && names.get(0).equals("--rounds") && names.get(1).matches("[1-9]\\d?")) {
            rounds = Integer.parseInt(names.get(1));
            names.subList(0, 2).clear();
        }
        List<SchedulerWorkload> all = new SchedulerWorkloads(FrameBenchmark.SIZE, 0).all();
        List<String> ids = Stream.concat(all.stream().map(SchedulerWorkload::id), Stream.of(FOOTPRINT))
                .toList();
        if (!names.stream().allMatch(name -> ids.stream().anyMatch(id -> id.startsWith(name)))) {
            System.err.println("Usage: run [--rounds N] [WORKLOAD]...\nWorkloads: " + String.join(", ", ids));
            System.exit(2);
        }
        Predicate<String> chosen = id -> names.isEmpty() || names.stream().anyMatch(id::startsWith);
        System.out.println(machine());
        new SchedulerBenchmarks(rounds)
                .print(all.stream()
                        .filter(workload -> chosen.test(workload.id()))
                        .toList());
        if (chosen.test(FOOTPRINT)) {
            FootprintBenchmark.print();
        }
    }

    private void print(List<SchedulerWorkload> workloads) throws RunnerException {
        if (!workloads.isEmpty()) {
            System.out.println("\n| Workload | Side | Mean, us | Median | 99th | Detent's speed-up | Range | Target |");
            System.out.println("|---|---|--:|--:|--:|--:|--:|---|");
        }
        for (SchedulerWorkload workload : workloads) {
            Map<String, List<JmhFrameTimes>> timings = measure(workload);
            List<JmhFrameTimes> ours = requireNonNull(timings.get(SchedulerWorkload.OURS));
            System.out.println(times(workload.title(), SchedulerWorkload.OURS, ours) + " | | |");
            for (SchedulerWorkload.Peer peer : workload.peers()) {
                List<JmhFrameTimes> theirs = requireNonNull(timings.get(peer.name()));
                System.out.println(times("", peer.name(), theirs) + ratios(theirs, ours, peer.target()));
            }
        }
    }

    /** The sides take turns, so that a slow spell of the machine hits them alike. */
    private Map<String, List<JmhFrameTimes>> measure(SchedulerWorkload workload) throws RunnerException {
        Map<String, List<JmhFrameTimes>> timings = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (String side : workload.sides()) {
                timings.computeIfAbsent(side, key -> new ArrayList<>())
                        .add(JmhFrameTimes.measure(workload.id(), side, busyRounds));
            }
        }
        return timings;
    }

    private static String times(String title, String side, List<JmhFrameTimes> rounds) {
        JmhFrameTimes timing = JmhFrameTimes.middle(rounds);
        return String.format(
                Locale.ROOT,
                "| %s | %s | %,.0f | %,.0f | %,.0f |",
                title,
                side,
                timing.mean(),
                timing.median(),
                timing.slowest1Percent());
    }

    private static String ratios(List<JmhFrameTimes> theirs, List<JmhFrameTimes> ours, double target) {
        double ratio =
                JmhFrameTimes.middle(theirs).mean() / JmhFrameTimes.middle(ours).mean();
        var byRound = IntStream.range(0, ours.size())
                .mapToDouble(round -> theirs.get(round).mean() / ours.get(round).mean())
                .summaryStatistics();
        String verdict =
                target == 0 ? "" : String.format(Locale.ROOT, "%.2f, %s ", target, ratio >= target ? "met" : "missed");
        return String.format(
                Locale.ROOT, " %.2f | %.2f to %.2f | %s|", ratio, byRound.getMin(), byRound.getMax(), verdict);
    }
}
