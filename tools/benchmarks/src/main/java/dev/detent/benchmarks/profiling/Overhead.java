package dev.detent.benchmarks.profiling;

import dev.detent.engine.Engine;
import dev.detent.insight.Profiler;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Runs a scene in several engines at once, which take turns a few frames at a time, so that a slow spell of the machine
 * hits them alike. Each is compared with the first, which has no profiler. Nor has the second: it shows the noise.
 * A round is a stretch of the run, and the first only warms up.
 */
public final class Overhead {
    private static final int ROUNDS = 5;
    private static final int FRAMES_IN_A_TURN = 5;
    private static final int FRAMES_IN_A_ROUND = 100;

    private enum Side {
        BASE("off"),
        CONTROL("off, again"),
        BATCHES("batches"),
        FUNCTIONS("functions");

        private final String title;

        Side(String title) {
            this.title = title;
        }

        Engine build(Engine.Builder builder) {
            return switch (this) {
                case BASE, CONTROL -> builder.build();
                case BATCHES -> builder.profiler(Profiler.ofBatches()).build();
                case FUNCTIONS -> builder.profiler(Profiler.ofFunctions()).build();
            };
        }
    }

    private Overhead() {}

    /** Takes a scene file, and prints a Markdown table. */
    public static void main(String[] arguments) {
        Path scene = Path.of(arguments[0]);
        System.out.printf(
                "JDK %s, %d processors%n%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors());
        System.out.println("| Profiling | Mean frame, us | Ratio to off | Range of " + ROUNDS + " rounds |");
        System.out.println("|---|--:|--:|--:|");
        print(measure(scene));
    }

    private static void print(List<long[]> rounds) {
        for (Side side : Side.values()) {
            double[] ratios = rounds.stream()
                    .mapToDouble(nanos -> (double) nanos[side.ordinal()] / nanos[0])
                    .sorted()
                    .toArray();
            long total =
                    rounds.stream().mapToLong(nanos -> nanos[side.ordinal()]).sum();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,.0f | %.3f | %.3f to %.3f |%n",
                    side.title,
                    total / 1e3 / ROUNDS / FRAMES_IN_A_ROUND,
                    ratios[ROUNDS / 2],
                    ratios[0],
                    ratios[ROUNDS - 1]);
        }
    }

    private static List<long[]> measure(Path scene) {
        List<Engine> engines = Stream.of(Side.values())
                .map(side -> side.build(Engine.builder().scene(scene)))
                .toList();
        try {
            System.gc();
            round(engines);
            List<long[]> rounds =
                    Stream.generate(() -> round(engines)).limit(ROUNDS).toList();
            if (engines.stream().map(Engine::stateHash).distinct().count() != 1) {
                throw new IllegalStateException("The engines ended in different states.");
            }
            return rounds;
        } finally {
            engines.forEach(Engine::close);
        }
    }

    /** The nanoseconds that each side took for the same frames. Each goes first as often as the others. */
    private static long[] round(List<Engine> engines) {
        long[] nanos = new long[engines.size()];
        for (int turn = 0; turn < FRAMES_IN_A_ROUND / FRAMES_IN_A_TURN; turn++) {
            for (int i = 0; i < nanos.length; i++) {
                int side = (turn + i) % nanos.length;
                long start = System.nanoTime();
                engines.get(side).runFrames(FRAMES_IN_A_TURN, 60);
                nanos[side] += System.nanoTime() - start;
            }
        }
        return nanos;
    }
}
