package dev.detent.benchmarks;

import static dev.detent.benchmarks.harness.BenchmarkReport.atLeast;
import static dev.detent.benchmarks.harness.BenchmarkReport.atMost;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.median;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.InterleavedRounds;
import dev.detent.benchmarks.harness.SdkProcess;
import dev.detent.engine.Engine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Loads files that list 10,000 and 100,000 actors one by one. A time covers reading the file, making the actors and the
 * first frame, which plans their functions. The last release and the current SDK take turns, each in a JVM of its own.
 */
public final class SceneLoadBenchmark {
    private static final int FEW = 10_000;
    private static final int MANY = 100_000;
    private static final int ROUNDS = 3;
    private static final double TARGET_SPEED_UP = 3;
    private static final double TARGET_GROWTH = 12;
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

    /** Takes the class paths of the last release and of the current SDK, and prints two Markdown tables. */
    public static void main(String[] arguments) throws Exception {
        System.out.println(BenchmarkJvm.describe() + "\n");
        System.out.println("| 100,000 actors | Release, ms | Now, ms | Speed-up | Range | Target "
                + "| Release, bytes an actor | Now, bytes an actor |\n|---|--:|--:|--:|--:|---|--:|--:|");
        List<String> growth = new ArrayList<>();
        try (SdkProcess release = start(arguments[0]);
                SdkProcess current = start(arguments[1])) {
            for (SceneLayout layout : SceneLayout.values()) {
                Path few = write(layout, FEW);
                Path many = write(layout, MANY);
                try {
                    growth.add(compare(
                            layout.name().toLowerCase(Locale.ROOT),
                            new Load(release, many, MANY),
                            new Load(current, many, MANY),
                            new Load(current, few, FEW)));
                } finally {
                    Files.delete(few);
                    Files.delete(many);
                }
            }
        }
        System.out.println("\n| Actors | 10,000, ms | 100,000, ms | Ratio | Target |\n|---|--:|--:|--:|---|");
        growth.forEach(System.out::println);
    }

    private static SdkProcess start(String sdk) throws IOException {
        return new SdkProcess(List.of(), System.getProperty("java.class.path") + File.pathSeparator + sdk, Side.class);
    }

    /** Prints a row of the first table, and returns one of the second. */
    private static String compare(String layout, Load release, Load current, Load small) throws Exception {
        release.run();
        current.run();
        InterleavedRounds<Load, Cost> rounds =
                new InterleavedRounds<>(ROUNDS, List.of(release, current, small), Load::run);
        double[] speedUps = rounds.ratios(release, current, Cost::millis);
        line(
                "| %s | %.0f | %.0f | %.2f | %s | %s | %,.0f | %,.0f |",
                layout,
                rounds.median(release, Cost::millis),
                rounds.median(current, Cost::millis),
                median(speedUps),
                range(speedUps, 0, 1),
                atLeast(TARGET_SPEED_UP, median(speedUps)),
                rounds.median(release, Cost::bytesPerActor),
                rounds.median(current, Cost::bytesPerActor));
        double growth = median(rounds.ratios(current, small, Cost::millis));
        return String.format(
                Locale.ROOT,
                "| %s | %.0f | %.0f | %.1f | %s |",
                layout,
                rounds.median(small, Cost::millis),
                rounds.median(current, Cost::millis),
                growth,
                atMost(TARGET_GROWTH, growth));
    }

    private static Path write(SceneLayout layout, int count) throws IOException {
        return Files.writeString(
                Files.createTempFile("actors", ".json"),
                IntStream.range(0, count)
                        .mapToObj(index -> layout.actor(index, count))
                        .collect(Collectors.joining(",\n", "{\"format\": 1, \"actors\": [\n", "]}")));
    }

    private record Cost(double millis, double bytesPerActor) {}

    private record Load(SdkProcess side, Path scene, int actors) {
        Cost run() throws IOException {
            double[] figures = side.ask(scene.toString());
            if ((int) figures[2] != actors) {
                throw new IllegalStateException(scene + " gave " + (int) figures[2] + " actors");
            }
            return new Cost(figures[0], figures[1] / actors);
        }
    }

    /** What each side's JVM runs. */
    public static final class Side {
        private Side() {}

        /** Answers a scene's path with the time to load it, the heap that it then holds, and its number of actors. */
        public static void main(String[] arguments) throws IOException {
            SdkProcess.serve(scene -> {
                long empty = BenchmarkJvm.liveHeap();
                long start = System.nanoTime();
                try (Engine engine =
                        Engine.builder().scene(Path.of(scene)).workers(0).build()) {
                    engine.runFrames(1, 60);
                    double millis = (System.nanoTime() - start) / 1e6;
                    double held = (double) (BenchmarkJvm.liveHeap() - empty);
                    return new double[] {millis, held, engine.statistics().actors()};
                }
            });
        }
    }
}
