package dev.detent.benchmarks.render;

import dev.detent.benchmarks.harness.ChildJvmCommand;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs each {@link RenderBenchmarkMain} in a JVM of its own, with this one's options. */
final class RenderBenchmarkLauncher {
    private static final int PATIENCE_MINUTES = 5;

    private final String jmeClassPath;

    RenderBenchmarkLauncher(String jmeClassPath) {
        this.jmeClassPath = jmeClassPath;
    }

    /** Mesa's no-op driver takes every call and draws nothing. */
    enum Driver {
        REAL,
        NO_OP
    }

    CubeWallPicture picture(RenderBenchmarkCase benchmarkCase) throws IOException, InterruptedException {
        return new CubeWallPicture(run(benchmarkCase, Driver.REAL, RenderBenchmarkMain.PICTURE));
    }

    RenderFrameCost cost(RenderBenchmarkCase benchmarkCase, Driver driver) throws IOException, InterruptedException {
        return RenderFrameCost.parse(
                new String(run(benchmarkCase, driver, RenderBenchmarkMain.COST), StandardCharsets.UTF_8));
    }

    private byte[] run(RenderBenchmarkCase benchmarkCase, Driver driver, String task)
            throws IOException, InterruptedException {
        Path result = Files.createTempFile("detent-trial", ".out");
        Path log = Files.createTempFile("detent-trial", ".log");
        try {
            ProcessBuilder builder = new ProcessBuilder(command(benchmarkCase, task, result))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.environment().put("GALLIUM_NOOP", driver == Driver.NO_OP ? "1" : "0");
            Process process = builder.start();
            if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
                process.destroyForcibly();
                throw new IllegalStateException(benchmarkCase.side().title + " failed:\n" + Files.readString(log));
            }
            return Files.readAllBytes(result);
        } finally {
            Files.delete(result);
            Files.delete(log);
        }
    }

    private List<String> command(RenderBenchmarkCase benchmarkCase, String task, Path result) {
        String classPath = benchmarkCase.side().isJme() ? jmeClassPath : System.getProperty("java.class.path");
        return ChildJvmCommand.command(
                classPath,
                RenderBenchmarkMain.class,
                benchmarkCase.side(),
                benchmarkCase.cubes(),
                benchmarkCase.samples(),
                task,
                result);
    }
}
