package dev.detent.benchmarks;

import static dev.detent.benchmarks.harness.BenchmarkReport.line;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.engine.Engine;
import dev.detent.insight.Profiler;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Measures what a profiler adds to a frame. Several engines run the same scene in turns of a few frames, so that a slow
 * spell of the machine hits them alike. The first has no profiler, and is the baseline. The second has none either, and
 * shows the noise.
 */
public final class ProfilerOverheadBenchmark {
    private static final int ROUNDS = 5;
    private static final int FRAMES_IN_A_TURN = 5;
    private static final int FRAMES_IN_A_ROUND = 100;

    private enum ProfilerMode {
        BASE("off"),
        CONTROL("off, again"),
        BATCHES("batches"),
        FUNCTIONS("functions");

        private final String title;

        ProfilerMode(String title) {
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

    private ProfilerOverheadBenchmark() {}

    /** Takes a scene file, and prints a Markdown table. */
    public static void main(String[] arguments) {
        Path scene = Path.of(arguments[0]);
        line("%s%n", BenchmarkJvm.describe());
        System.out.println("| Profiling | Mean frame, us | Ratio to off | Range of " + ROUNDS + " rounds |");
        System.out.println("|---|--:|--:|--:|");
        print(measure(scene));
    }

    private static void print(List<long[]> rounds) {
        for (ProfilerMode mode : ProfilerMode.values()) {
            double[] ratios = rounds.stream()
                    .mapToDouble(nanos -> (double) nanos[mode.ordinal()] / nanos[0])
                    .sorted()
                    .toArray();
            long total =
                    rounds.stream().mapToLong(nanos -> nanos[mode.ordinal()]).sum();
            line(
                    "| %s | %,.0f | %.3f | %.3f to %.3f |",
                    mode.title,
                    total / 1e3 / ROUNDS / FRAMES_IN_A_ROUND,
                    ratios[ROUNDS / 2],
                    ratios[0],
                    ratios[ROUNDS - 1]);
        }
    }

    private static List<long[]> measure(Path scene) {
        List<Engine> engines = Stream.of(ProfilerMode.values())
                .map(mode -> mode.build(Engine.builder().scene(scene)))
                .toList();
        try {
            System.gc();
            // The first round only warms up.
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
