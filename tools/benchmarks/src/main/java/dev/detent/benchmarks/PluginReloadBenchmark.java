package dev.detent.benchmarks;

import static dev.detent.benchmarks.harness.BenchmarkReport.atLeast;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.median;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.InterleavedRounds;
import dev.detent.benchmarks.harness.SdkProcess;
import dev.detent.engine.Engine;
import dev.detent.engine.Reload;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Measures reloading the gameplay plugin, as an outside plugin, in a scene with many of its {@code spin} components.
 * Each time includes the frame after the reload, which plans the new functions and runs their code cold. The last
 * release and the current SDK take turns, each in a JVM of its own.
 */
public final class PluginReloadBenchmark {
    private static final int RELOADS = 21;
    private static final int MANY = 100_000;
    private static final double TARGET_SPEED_UP = 3;
    private static final String SCENE = """
            { "format": 1, "actors": [
              { "name": "a", "repeat": { "count": [%d, 1, 100], "step": [1, 0, 1] },
                "components": [ { "type": "spin" } ] } ] }""";

    private PluginReloadBenchmark() {}

    /**
     * Takes the jars of the last release and of the current SDK, each as a class path, and prints a Markdown table.
     */
    public static void main(String[] arguments) throws Exception {
        System.out.println(BenchmarkJvm.describe() + "\n");
        System.out.println("| Components | Release, ms | Now, ms | Now, first | Now, slowest | Speed-up | Range "
                + "| Target |\n|--:|--:|--:|--:|--:|--:|--:|---|");
        for (int components : new int[] {1_000, 10_000, MANY}) {
            try (SdkProcess release = start(arguments[0], components);
                    SdkProcess current = start(arguments[1], components)) {
                InterleavedRounds<SdkProcess, Double> rounds =
                        new InterleavedRounds<>(RELOADS, List.of(release, current), side -> side.ask("reload")[0]);
                double[] speedUps = rounds.ratios(release, current, millis -> millis);
                line(
                        "| %,d | %.0f | %.0f | %.0f | %.0f | %.2f | %s | %s |",
                        components,
                        rounds.median(release, millis -> millis),
                        rounds.median(current, millis -> millis),
                        rounds.of(current).get(0),
                        Collections.max(rounds.of(current)),
                        median(speedUps),
                        range(speedUps, 0.25, 0.75),
                        components == MANY ? atLeast(TARGET_SPEED_UP, median(speedUps)) : "");
            }
        }
    }

    /** The SDK goes on the module path, so that each reload makes a layer. */
    private static SdkProcess start(String jars, int components) throws IOException {
        List<String> sdk = new ArrayList<>(List.of(jars.split(File.pathSeparator, -1)));
        String gameplay = sdk.stream()
                .filter(jar -> new File(jar).getName().startsWith("detent-plugin-gameplay-"))
                .findFirst()
                .orElseThrow();
        sdk.remove(gameplay);
        return new SdkProcess(
                List.of("--module-path", String.join(File.pathSeparator, sdk), "--add-modules", "ALL-MODULE-PATH"),
                System.getProperty("java.class.path"),
                Side.class,
                gameplay,
                components);
    }

    /** What each side's JVM runs. */
    public static final class Side {
        private Side() {}

        /** Takes the plugin's jar and the number of components, and answers each request with one reload's time. */
        public static void main(String[] arguments) throws IOException {
            Path built = Path.of(arguments[0]);
            String scene = String.format(Locale.ROOT, SCENE, Integer.parseInt(arguments[1]) / 100);
            Path jar = Files.copy(built, Files.createTempFile("gameplay", ".jar"), StandardCopyOption.REPLACE_EXISTING);
            try (Engine engine = Engine.builder()
                    .sceneText(scene, Path.of("spinning.json"))
                    .pluginPath(jar)
                    .build()) {
                SdkProcess.serve(request -> {
                    engine.runFrames(60, 60);
                    Files.copy(built, jar, StandardCopyOption.REPLACE_EXISTING);
                    return new double[] {reload(engine)};
                });
            } finally {
                Files.delete(jar);
            }
        }

        private static double reload(Engine engine) {
            long start = System.nanoTime();
            List<Reload> reloads = engine.reloadPlugins();
            engine.runFrames(1, 60);
            double millis = (System.nanoTime() - start) / 1e6;
            if (reloads.size() != 1 || reloads.get(0).failure().isPresent()) {
                throw new IllegalStateException("Expected one reload, but got " + reloads);
            }
            return millis;
        }
    }
}
