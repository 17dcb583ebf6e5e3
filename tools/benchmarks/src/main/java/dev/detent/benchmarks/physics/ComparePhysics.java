package dev.detent.benchmarks.physics;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The physics benchmarks: {@code [piles|overlap|upkeep]...}. */
public final class ComparePhysics {
    private static final List<String> PARTS = List.of("piles", "overlap", "upkeep");
    private static final int TURNS = 41;

    /** A turn has this many box steps, which makes it some tens of milliseconds. */
    private static final int TURN_SIZE = 15_000;

    private static final double MOST_HEIGHT_GAP = 0.1;

    private ComparePhysics() {}

    /** Prints Markdown tables on standard output. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> parts = arguments.length == 0 ? PARTS : List.of(arguments);
        if (!PARTS.containsAll(parts)) {
            System.err.println("Usage: physics [piles|overlap|upkeep]...");
            System.exit(2);
        }
        System.out.println(
                "JDK " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " processors");
        if (parts.contains("piles") || parts.contains("overlap")) {
            System.out.println("\n| Boxes | Side | ms | Against | ms | Ratio | Middle half | Target |");
            System.out.println("|--:|---|--:|---|--:|--:|--:|---|");
        }
        if (parts.contains("piles")) {
            printPiles(new Pit(1_000));
            printPiles(new Pit(5_000));
        }
        if (parts.contains("overlap")) {
            Pit pit = new Pit(1_000);
            double stepMillis =
                    quantile(requireNonNull(measure(pit, 0, Side.BARE).get(Side.BARE)), 0.5);
            printRatio(
                    pit,
                    measure(pit, (long) (stepMillis * 1e6), Side.BEFORE, Side.BESIDE),
                    Side.BEFORE,
                    Side.BESIDE,
                    1.6);
        }
        if (parts.contains("upkeep")) {
            System.out.println("\n| Backend | Figure | Measured |\n|---|---|--:|");
            for (String backend : List.of("physx", "ode")) {
                if (SideProcess.java(Upkeep.class, backend).inheritIO().start().waitFor() != 0) {
                    throw new IOException("Measuring " + backend + " failed.");
                }
            }
        }
    }

    private static void printPiles(Pit pit) throws IOException {
        Map<Side, double[]> times = measure(pit, 0, Side.DETENT, Side.BARE, Side.DETENT_WITH_WORKER, Side.MINIE);
        printRatio(pit, times, Side.DETENT, Side.BARE, -1.1);
        printRatio(pit, times, Side.DETENT_WITH_WORKER, Side.BARE, -1.1);
        printRatio(pit, times, Side.MINIE, Side.DETENT, 2);
    }

    /** Gives each side's frame time in each turn. */
    private static Map<Side, double[]> measure(Pit pit, long gameplayNanos, Side... sides) throws IOException {
        Map<Side, SideProcess> processes = new LinkedHashMap<>();
        Map<Side, double[]> times = new EnumMap<>(Side.class);
        try {
            for (Side side : sides) {
                SideProcess process = new SideProcess(side, pit, gameplayNanos);
                processes.put(side, process);
                process.time(Pit.SETTLING_FRAMES * Math.max(1, TURN_SIZE / pit.boxes() / 3));
            }
            for (int turn = 0; turn < TURNS; turn++) {
                for (Map.Entry<Side, SideProcess> side : processes.entrySet()) {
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
            processes.values().forEach(SideProcess::close);
        }
    }

    /** A target above zero is the least ratio aimed for, and one below zero is minus the most. */
    private static void printRatio(Pit pit, Map<Side, double[]> times, Side side, Side against, double target) {
        double[] own = requireNonNull(times.get(side));
        double[] other = requireNonNull(times.get(against));
        double[] ratios = IntStream.range(0, TURNS)
                .mapToDouble(turn -> own[turn] / other[turn])
                .toArray();
        double ratio = quantile(ratios, 0.5);
        System.out.println(String.format(
                Locale.ROOT,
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
                Math.signum(target) * ratio >= target ? "met" : "missed"));
    }

    static double quantile(double[] values, double share) {
        return Arrays.stream(values).sorted().toArray()[(int) (share * (values.length - 1))];
    }
}
