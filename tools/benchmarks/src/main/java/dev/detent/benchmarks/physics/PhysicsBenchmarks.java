package dev.detent.benchmarks.physics;

import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.machine;
import static dev.detent.benchmarks.harness.BenchmarkReport.quantile;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The physics benchmarks: {@code [piles|overlap|upkeep]...}. */
public final class PhysicsBenchmarks {
    private static final List<String> PARTS = List.of("piles", "overlap", "upkeep");
    private static final int TURNS = 41;

    /** The boxes times the frames of one turn, which then takes some tens of milliseconds. */
    private static final int TURN_SIZE = 15_000;

    private static final double MOST_HEIGHT_GAP = 0.1;

    private PhysicsBenchmarks() {}

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> parts = arguments.length == 0 ? PARTS : List.of(arguments);
        if (!PARTS.containsAll(parts)) {
            System.err.println("Usage: physics [piles|overlap|upkeep]...");
            System.exit(2);
        }
        System.out.println(machine());
        if (parts.contains("piles") || parts.contains("overlap")) {
            System.out.println("\n| Boxes | Side | ms | Against | ms | Ratio | Middle half | Target |");
            System.out.println("|--:|---|--:|---|--:|--:|--:|---|");
        }
        if (parts.contains("piles")) {
            printPiles(new BoxPileScene(1_000));
            printPiles(new BoxPileScene(5_000));
        }
        if (parts.contains("overlap")) {
            BoxPileScene pit = new BoxPileScene(1_000);
            double stepMillis = quantile(
                    requireNonNull(measure(pit, 0, PhysicsBenchmarkSide.BARE).get(PhysicsBenchmarkSide.BARE)), 0.5);
            printRatio(
                    pit,
                    measure(pit, (long) (stepMillis * 1e6), PhysicsBenchmarkSide.BEFORE, PhysicsBenchmarkSide.BESIDE),
                    PhysicsBenchmarkSide.BEFORE,
                    PhysicsBenchmarkSide.BESIDE,
                    1.6);
        }
        if (parts.contains("upkeep")) {
            System.out.println("\n| Backend | Figure | Measured |\n|---|---|--:|");
            for (String backend : List.of("physx", "ode")) {
                if (PhysicsBenchmarkProcess.java(PhysicsSleepAndLeakBenchmark.class, backend)
                                .inheritIO()
                                .start()
                                .waitFor()
                        != 0) {
                    throw new IOException("Measuring " + backend + " failed.");
                }
            }
        }
    }

    private static void printPiles(BoxPileScene pit) throws IOException {
        Map<PhysicsBenchmarkSide, double[]> times = measure(
                pit,
                0,
                PhysicsBenchmarkSide.DETENT,
                PhysicsBenchmarkSide.BARE,
                PhysicsBenchmarkSide.DETENT_WITH_WORKER,
                PhysicsBenchmarkSide.MINIE);
        printRatio(pit, times, PhysicsBenchmarkSide.DETENT, PhysicsBenchmarkSide.BARE, -1.1);
        printRatio(pit, times, PhysicsBenchmarkSide.DETENT_WITH_WORKER, PhysicsBenchmarkSide.BARE, -1.1);
        printRatio(pit, times, PhysicsBenchmarkSide.MINIE, PhysicsBenchmarkSide.DETENT, 2);
    }

    /** Gives each side's frame time in each turn. */
    private static Map<PhysicsBenchmarkSide, double[]> measure(
            BoxPileScene pit, long gameplayNanos, PhysicsBenchmarkSide... sides) throws IOException {
        Map<PhysicsBenchmarkSide, PhysicsBenchmarkProcess> processes = new LinkedHashMap<>();
        Map<PhysicsBenchmarkSide, double[]> times = new EnumMap<>(PhysicsBenchmarkSide.class);
        try {
            for (PhysicsBenchmarkSide side : sides) {
                PhysicsBenchmarkProcess process = new PhysicsBenchmarkProcess(side, pit, gameplayNanos);
                processes.put(side, process);
                process.time(BoxPileScene.SETTLING_FRAMES * Math.max(1, TURN_SIZE / pit.boxes() / 3));
            }
            for (int turn = 0; turn < TURNS; turn++) {
                for (Map.Entry<PhysicsBenchmarkSide, PhysicsBenchmarkProcess> side : processes.entrySet()) {
                    times.computeIfAbsent(side.getKey(), key -> new double[TURNS])[turn] =
                            side.getValue().time(TURN_SIZE / pit.boxes());
                }
            }
            double height = requireNonNull(processes.get(sides[0])).meanHeight();
            processes.forEach((side, process) -> {
                if (!(Math.abs(process.meanHeight() / height - 1) < MOST_HEIGHT_GAP)) {
                    throw new IllegalStateException(side.title + " has another pile: its mean height is "
                            + process.meanHeight() + " m, not " + height + " m.");
                }
            });
            return times;
        } finally {
            processes.values().forEach(PhysicsBenchmarkProcess::close);
        }
    }

    /** A positive target is the lowest ratio aimed for. A negative one is the highest, negated. */
    private static void printRatio(
            BoxPileScene pit,
            Map<PhysicsBenchmarkSide, double[]> times,
            PhysicsBenchmarkSide side,
            PhysicsBenchmarkSide against,
            double target) {
        double[] own = requireNonNull(times.get(side));
        double[] other = requireNonNull(times.get(against));
        double[] ratios = IntStream.range(0, TURNS)
                .mapToDouble(turn -> own[turn] / other[turn])
                .toArray();
        double ratio = quantile(ratios, 0.5);
        line(
                "| %,d | %s | %.2f | %s | %.2f | %.2f | %.2f to %.2f | at %s %.2f, %s |",
                pit.boxes(),
                side.title,
                quantile(own, 0.5),
                against.title,
                quantile(other, 0.5),
                ratio,
                quantile(ratios, 0.25),
                quantile(ratios, 0.75),
                target > 0 ? "least" : "most",
                Math.abs(target),
                Math.signum(target) * ratio >= target ? "met" : "missed");
    }
}
