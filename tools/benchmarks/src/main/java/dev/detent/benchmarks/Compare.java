package dev.detent.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.detent.benchmarks.footprint.Footprint;
import dev.detent.benchmarks.graph.Busywork;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/**
 * The benchmark command: {@code [--rounds N] [WORKLOAD]...}, where a name selects every workload that starts with it.
 */
public final class Compare {
    private static final int BUSY_NANOS = 2_000;
    private static final String FOOTPRINT = "footprint";

    private final int rounds;
    private final int busyRounds = Busywork.roundsFor(BUSY_NANOS);

    private Compare(int rounds) {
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
        List<Workload> all = new Workloads(FrameBenchmark.SIZE, 0).all();
        List<String> ids = Stream.concat(all.stream().map(Workload::id), Stream.of(FOOTPRINT))
                .toList();
        if (!names.stream().allMatch(name -> ids.stream().anyMatch(id -> id.startsWith(name)))) {
            System.err.println("Usage: run [--rounds N] [WORKLOAD]...\nWorkloads: " + String.join(", ", ids));
            System.exit(2);
        }
        Predicate<String> chosen = id -> names.isEmpty() || names.stream().anyMatch(id::startsWith);
        System.out.printf(
                "JDK %s, %d processors%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        new Compare(rounds)
                .print(all.stream()
                        .filter(workload -> chosen.test(workload.id()))
                        .toList());
        if (chosen.test(FOOTPRINT)) {
            Footprint.print();
        }
    }

    private void print(List<Workload> workloads) throws RunnerException {
        if (!workloads.isEmpty()) {
            System.out.println("\n| Workload | Side | Mean, us | Median | 99th | Detent's speed-up | Range | Target |");
            System.out.println("|---|---|--:|--:|--:|--:|--:|---|");
        }
        for (Workload workload : workloads) {
            Map<String, List<Timing>> timings = measure(workload);
            List<Timing> ours = requireNonNull(timings.get(Workload.OURS));
            System.out.println(times(workload.title(), Workload.OURS, ours) + " | | |");
            for (Workload.Rival rival : workload.rivals()) {
                List<Timing> theirs = requireNonNull(timings.get(rival.name()));
                System.out.println(times("", rival.name(), theirs) + ratios(theirs, ours, rival.target()));
            }
        }
    }

    /** The sides take turns, so that a slow spell of the machine hits them alike. */
    private Map<String, List<Timing>> measure(Workload workload) throws RunnerException {
        Map<String, List<Timing>> timings = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (String side : workload.sides()) {
                timings.computeIfAbsent(side, key -> new ArrayList<>())
                        .add(Timing.measure(workload.id(), side, busyRounds));
            }
        }
        return timings;
    }

    private static String times(String title, String side, List<Timing> rounds) {
        Timing timing = Timing.middle(rounds);
        return String.format(
                Locale.ROOT,
                "| %s | %s | %,.0f | %,.0f | %,.0f |",
                title,
                side,
                timing.mean(),
                timing.median(),
                timing.slowest1Percent());
    }

    private static String ratios(List<Timing> theirs, List<Timing> ours, double target) {
        double ratio = Timing.middle(theirs).mean() / Timing.middle(ours).mean();
        var byRound = IntStream.range(0, ours.size())
                .mapToDouble(round -> theirs.get(round).mean() / ours.get(round).mean())
                .summaryStatistics();
        String verdict =
                target == 0 ? "" : String.format(Locale.ROOT, "%.2f, %s ", target, ratio >= target ? "met" : "missed");
        return String.format(
                Locale.ROOT, " %.2f | %.2f to %.2f | %s|", ratio, byRound.getMin(), byRound.getMax(), verdict);
    }
}
