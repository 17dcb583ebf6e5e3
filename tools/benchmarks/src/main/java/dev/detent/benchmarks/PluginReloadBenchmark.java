package dev.detent.benchmarks;

import static dev.detent.benchmarks.harness.BenchmarkReport.line;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.engine.Engine;
import dev.detent.engine.Reload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Measures reloading the gameplay plugin, as an outside plugin, in a scene with many of its {@code spin} components.
 * Each time includes the frame after the reload, which plans the new functions and runs their code cold.
 */
public final class PluginReloadBenchmark {
    private static final int RELOADS = 20;
    private static final String SCENE = """
            { "format": 1, "actors": [
              { "name": "a", "repeat": { "count": [%d, 1, 100], "step": [1, 0, 1] },
                "components": [ { "type": "spin" } ] } ] }""";

    private PluginReloadBenchmark() {}

    /** Takes the jar, and prints a Markdown table. Only its first row has the JVM's first reload. */
    public static void main(String[] arguments) throws IOException {
        Path built = Path.of(arguments[0]);
        Path jar = Files.createTempFile("gameplay", ".jar");
        try {
            System.out.println(BenchmarkJvm.describe() + "\n");
            System.out.println("| Components | First, ms | Median of " + RELOADS + " | Slowest |\n|--:|--:|--:|--:|");
            for (int components : new int[] {1_000, 10_000, 100_000}) {
                double[] millis = measure(built, jar, components);
                double first = millis[0];
                Arrays.sort(millis);
                line("| %,d | %.0f | %.0f | %.0f |", components, first, millis[RELOADS / 2], millis[RELOADS - 1]);
            }
        } finally {
            Files.delete(jar);
        }
    }

    private static double[] measure(Path built, Path jar, int components) throws IOException {
        Files.copy(built, jar, StandardCopyOption.REPLACE_EXISTING);
        String scene = String.format(Locale.ROOT, SCENE, components / 100);
        double[] millis = new double[RELOADS];
        try (Engine engine = Engine.builder()
                .sceneText(scene, Path.of("spinning.json"))
                .pluginPath(jar)
                .build()) {
            for (int i = 0; i < RELOADS; i++) {
                engine.runFrames(60, 60);
                Files.copy(built, jar, StandardCopyOption.REPLACE_EXISTING);
                long start = System.nanoTime();
                List<Reload> reloads = engine.reloadPlugins();
                engine.runFrames(1, 60);
                millis[i] = (System.nanoTime() - start) / 1e6;
                if (reloads.size() != 1 || reloads.get(0).failure().isPresent()) {
                    throw new IllegalStateException("Expected one reload, but got " + reloads);
                }
            }
        }
        return millis;
    }
}
