package dev.detent.benchmarks.state;

import static dev.detent.benchmarks.harness.BenchmarkReport.atMost;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.median;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.engine.Engine;
import dev.detent.engine.Recording;
import dev.detent.world.GamepadAxis;
import dev.detent.world.GamepadButton;
import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Measures what recording adds to a scene's frames, and how large a recording gets. It is also the main class. */
public final class RecordingBenchmark {
    private static final int ROUNDS = 5;
    private static final int FRAMES = 600;
    private static final int FRAMES_IN_A_TURN = 5;
    private static final int MINUTE = 3600;

    private RecordingBenchmark() {}

    /** Takes a scene file, and prints Markdown tables. */
    public static void main(String[] arguments) throws IOException {
        line("%s", BenchmarkJvm.describe());
        DigestBenchmark.print();
        Path file = Files.createTempFile("detent", ".rec");
        try {
            printOverhead(Path.of(arguments[0]), file);
            line("%n| A minute of | kB | Target |%n|---|--:|---|");
            printSize("no input", file, (feed, random) -> {});
            printSize("keys, and a mouse that never rests", file, RecordingBenchmark::useKeysAndMouse);
            printSize("buttons, and two sticks that never rest", file, RecordingBenchmark::useGamepad);
        } finally {
            Files.delete(file);
        }
    }

    private static void printOverhead(Path scene, Path file) {
        // The first run only warms up.
        runSideBySide(scene, file);
        List<long[]> rounds =
                Stream.generate(() -> runSideBySide(scene, file)).limit(ROUNDS).toList();
        double[] ratios = rounds.stream()
                .mapToDouble(nanos -> (double) nanos[1] / nanos[0])
                .toArray();
        double plain = median(
                rounds.stream().mapToDouble(nanos -> nanos[0] / 1e3 / FRAMES).toArray());
        line("%n| Scene | Mean frame, us | Ratio with recording | Range | Target |%n|---|--:|--:|--:|---|");
        line(
                "| %s | %,.0f | %.3f | %s | %s |",
                scene.getFileName(), plain, median(ratios), range(ratios, 0, 1), atMost(1.1, median(ratios)));
    }

    /** The nanoseconds of a plain run and of a recorded one, which take turns so that a slow spell hits both. */
    private static long[] runSideBySide(Path scene, Path file) {
        long[] nanos = new long[2];
        try (Engine plain = Engine.builder().scene(scene).build();
                Engine recorded = Engine.builder().scene(scene).record(file).build()) {
            for (int turn = 0; turn < 2 * FRAMES / FRAMES_IN_A_TURN; turn++) {
                // Each goes first as often as the other.
                int side = (turn + turn / 2) % 2;
                long start = System.nanoTime();
                (side == 0 ? plain : recorded).runFrames(FRAMES_IN_A_TURN, 60);
                nanos[side] += System.nanoTime() - start;
            }
            if (!plain.digest().equals(recorded.digest())) {
                throw new IllegalStateException("The engines ended in different states.");
            }
        }
        WorkloadRunner.check("recorded frames", Recording.read(file).frames(), FRAMES);
        return nanos;
    }

    /** A recording's size does not depend on the scene, so this uses an empty one. */
    private static void printSize(String title, Path file, BiConsumer<InputFeed, SplittableRandom> player)
            throws IOException {
        SplittableRandom random = new SplittableRandom(WorkloadRunner.SEED);
        try (Engine engine = Engine.builder().record(file).build()) {
            for (int frame = 0; frame < MINUTE; frame++) {
                player.accept(engine.service(InputFeed.class), random);
                engine.runFrames(1, 60);
            }
        }
        double kilobytes = Files.size(file) / 1e3;
        line("| %s | %.1f | %s |", title, kilobytes, atMost(100, kilobytes));
    }

    /**
     * A key changes about ten times a second. The mouse moves by fractions of a pixel, as on a scaled display, and its
     * cursor is captured.
     */
    private static void useKeysAndMouse(InputFeed feed, SplittableRandom random) {
        Key key = List.of(Key.W, Key.A, Key.S, Key.D, Key.SPACE).get(random.nextInt(5));
        switch (random.nextInt(6)) {
            case 0 -> feed.press(key);
            case 1 -> feed.release(key);
            default -> {}
        }
        feed.moveMouse(random.nextFloat(-20, 20), random.nextFloat(-20, 20));
    }

    private static void useGamepad(InputFeed feed, SplittableRandom random) {
        switch (random.nextInt(12)) {
            case 0 -> feed.press(0, GamepadButton.A);
            case 1 -> feed.release(0, GamepadButton.A);
            default -> {}
        }
        for (GamepadAxis axis :
                List.of(GamepadAxis.LEFT_X, GamepadAxis.LEFT_Y, GamepadAxis.RIGHT_X, GamepadAxis.RIGHT_Y)) {
            feed.moveAxis(0, axis, random.nextFloat(-1, 1));
        }
    }
}
