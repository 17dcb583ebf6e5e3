package dev.detent.benchmarks.physics;

import static dev.detent.benchmarks.harness.BenchmarkReport.atLeast;
import static dev.detent.benchmarks.harness.BenchmarkReport.atMost;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.median;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;
import static java.util.Objects.requireNonNull;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.InterleavedRounds;
import dev.detent.benchmarks.physics.PhysicsBenchmarkProcess.Side;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** The physics benchmarks: {@code [piles|jolt|overlap|upkeep]...}. */
public final class PhysicsBenchmarks {
    private static final List<String> PARTS = List.of("piles", "jolt", "overlap", "upkeep");
    private static final int TURNS = 41;

    /** The boxes times the frames of one turn, which then takes some tens of milliseconds. */
    private static final int TURN_SIZE = 15_000;

    private static final double MOST_HEIGHT_GAP = 0.1;
    private static final ToDoubleFunction<Double> MILLIS = Double::doubleValue;

    private PhysicsBenchmarks() {}

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws Exception {
        List<String> parts = arguments.length == 0 ? PARTS : List.of(arguments);
        if (!PARTS.containsAll(parts)) {
            System.err.println("Usage: physics [piles|jolt|overlap|upkeep]...");
            System.exit(2);
        }
        System.out.println(BenchmarkJvm.describe());
        if (parts.contains("piles") || parts.contains("jolt") || parts.contains("overlap")) {
            System.out.println("\n| Boxes | Side | ms | Against | ms | Ratio | Middle half | Target |");
            System.out.println("|--:|---|--:|---|--:|--:|--:|---|");
        }
        if (parts.contains("piles")) {
            printPiles(new BoxPileScene(1_000));
            printPiles(new BoxPileScene(5_000));
        }
        if (parts.contains("jolt")) {
            printJolt(new BoxPileScene(1_000));
            printJolt(new BoxPileScene(5_000));
        }
        if (parts.contains("overlap")) {
            printOverlap(new BoxPileScene(1_000));
        }
        if (parts.contains("upkeep")) {
            System.out.println("\n| Backend | Figure | Measured |\n|---|---|--:|");
            for (String backend : List.of("physx", "jolt", "ode")) {
                ProcessBuilder child = BenchmarkJvm.child(
                        System.getProperty("java.class.path"), PhysicsSleepAndLeakBenchmark.class, backend);
                if (child.inheritIO().start().waitFor() != 0) {
                    throw new IOException("Measuring " + backend + " failed.");
                }
            }
        }
    }

    private static void printPiles(BoxPileScene pit) throws Exception {
        var times = measure(pit, 0, Side.DETENT, Side.BARE, Side.DETENT_WITH_WORKER, Side.MINIE);
        printRatio(pit, times, Side.DETENT, Side.BARE, ratio -> atMost(1.1, ratio));
        printRatio(pit, times, Side.DETENT_WITH_WORKER, Side.BARE, ratio -> atMost(1.1, ratio));
        printRatio(pit, times, Side.MINIE, Side.DETENT, ratio -> atLeast(2, ratio));
    }

    private static void printJolt(BoxPileScene pit) throws Exception {
        var times = measure(pit, 0, Side.JOLT, Side.BARE_JOLT, Side.DETENT);
        printRatio(pit, times, Side.JOLT, Side.BARE_JOLT, ratio -> atMost(1.15, ratio));
        printRatio(pit, times, Side.JOLT, Side.DETENT, ratio -> "");
    }

    /** Gameplay takes as long as the bare step, so running it during the step can at best halve the frame. */
    private static void printOverlap(BoxPileScene pit) throws Exception {
        double stepMillis = measure(pit, 0, Side.BARE).median(Side.BARE, MILLIS);
        var times = measure(pit, (long) (stepMillis * 1e6), Side.GAMEPLAY_BEFORE, Side.GAMEPLAY_DURING);
        printRatio(pit, times, Side.GAMEPLAY_BEFORE, Side.GAMEPLAY_DURING, ratio -> atLeast(1.6, ratio));
    }

    /** Gives each side's milliseconds a frame in each turn. */
    private static InterleavedRounds<Side, Double> measure(BoxPileScene pit, long gameplayNanos, Side... sides)
            throws Exception {
        Map<Side, PhysicsBenchmarkProcess> processes = new LinkedHashMap<>();
        int frames = TURN_SIZE / pit.boxes();
        try {
            for (Side side : sides) {
                PhysicsBenchmarkProcess process = new PhysicsBenchmarkProcess(side, pit, gameplayNanos);
                processes.put(side, process);
                process.time(BoxPileScene.SETTLING_FRAMES * Math.max(1, frames / 3));
            }
            InterleavedRounds<Side, Double> times = new InterleavedRounds<>(
                    TURNS,
                    List.of(sides),
                    side -> requireNonNull(processes.get(side)).time(frames));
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

    private static void printRatio(
            BoxPileScene pit,
            InterleavedRounds<Side, Double> times,
            Side side,
            Side against,
            DoubleFunction<String> target) {
        double[] ratios = times.ratios(side, against, MILLIS);
        line(
                "| %,d | %s | %.2f | %s | %.2f | %.2f | %s | %s |",
                pit.boxes(),
                side.title,
                times.median(side, MILLIS),
                against.title,
                times.median(against, MILLIS),
                median(ratios),
                range(ratios, 0.25, 0.75),
                target.apply(median(ratios)));
    }
}
