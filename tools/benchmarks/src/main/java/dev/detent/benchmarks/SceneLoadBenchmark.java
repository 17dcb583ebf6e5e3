package dev.detent.benchmarks;

import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.median;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.engine.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Loads files that list 10,000 and 100,000 actors one by one. A time covers reading the file, making the actors and the
 * first frame, which plans their functions. The sizes take turns, so that both meet the same compiled code.
 */
public final class SceneLoadBenchmark {
    private static final int FEW = 10_000;
    private static final int MANY = 100_000;
    private static final int ROUNDS = 3;
    private static final int CHAIN_LENGTH = 10;

    private enum SceneLayout {
        FLAT,
        /** Chains of ten, in which each actor is the child of the next one in the file. */
        PARENTED,
        /** Each function waits for that of an actor far away in the file, and each actor follows another. */
        LINKED;

        String actor(int index, int count) {
            boolean child = this == PARENTED && index % CHAIN_LENGTH != CHAIN_LENGTH - 1;
            String parent = child ? "\"parent\": \"a" + (index + 1) + "\", " : "";
            int other = count - 1 - (count - 1 - index) / 2;
            boolean waits = this == LINKED && other != index;
            String spin = waits ? ", \"tick\": {\"after\": \"a" + other + "/spin\"}" : "";
            String second = waits ? "\"follow\", \"target\": \"a" + other + "\"" : "\"mesh\", \"sphere\": 0.5";
            return "{\"name\": \"a" + index + "\", " + parent + "\"position\": [" + index % 300 + ", 0.5, "
                    + index / 300 + "], \"components\": [{\"type\": \"spin\"" + spin + "}, {\"type\": " + second
                    + "}]}";
        }
    }

    private SceneLoadBenchmark() {}

    /** Prints a Markdown table. */
    public static void main(String[] arguments) throws IOException {
        System.out.println(BenchmarkJvm.describe() + "\n");
        System.out.println("| Actors | 10,000, ms | 100,000, ms | Ratio |\n|---|--:|--:|--:|");
        for (SceneLayout layout : SceneLayout.values()) {
            Path few = write(layout, FEW);
            Path many = write(layout, MANY);
            try {
                compare(layout, few, many);
            } finally {
                Files.delete(few);
                Files.delete(many);
            }
        }
    }

    private static void compare(SceneLayout layout, Path few, Path many) {
        double[] small = new double[ROUNDS];
        double[] large = new double[ROUNDS];
        load(many, MANY);
        for (int round = 0; round < ROUNDS; round++) {
            small[round] = load(few, FEW);
            large[round] = load(many, MANY);
        }
        line(
                "| %s | %.0f | %.0f | %.1f |",
                layout.name().toLowerCase(Locale.ROOT), median(small), median(large), median(large) / median(small));
    }

    private static double load(Path scene, int actors) {
        System.gc();
        long start = System.nanoTime();
        try (Engine engine = Engine.builder().scene(scene).workers(0).build()) {
            engine.runFrames(1, 60);
            double millis = (System.nanoTime() - start) / 1e6;
            if (engine.statistics().actors() != actors) {
                throw new IllegalStateException(
                        scene + " gave " + engine.statistics().actors() + " actors");
            }
            return millis;
        }
    }

    private static Path write(SceneLayout layout, int count) throws IOException {
        return Files.writeString(
                Files.createTempFile("actors", ".json"),
                IntStream.range(0, count)
                        .mapToObj(index -> layout.actor(index, count))
                        .collect(Collectors.joining(",\n", "{\"format\": 1, \"actors\": [\n", "]}")));
    }
}
