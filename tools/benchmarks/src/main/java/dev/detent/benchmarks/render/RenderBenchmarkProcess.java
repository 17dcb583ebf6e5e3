package dev.detent.benchmarks.render;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.render.RenderBenchmarkCase.Side;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs each {@link RenderBenchmarkCase} in a JVM of its own, and is also the main class of that JVM. */
public final class RenderBenchmarkProcess {
    private static final String PICTURE = "picture";
    private static final String COST = "cost";
    private static final int FRAMES_BEFORE_PICTURE = 3;
    private static final int TIMEOUT_MINUTES = 5;

    private final String jmeClassPath;

    /** Mesa's no-op driver takes every call and draws nothing. */
    enum Driver {
        REAL,
        NO_OP
    }

    RenderBenchmarkProcess(String jmeClassPath) {
        this.jmeClassPath = jmeClassPath;
    }

    /**
     * Takes {@code SIDE CUBES SAMPLES picture|cost FILE}. The result goes to the file, since drivers and engines write
     * to the standard streams.
     */
    public static void main(String[] arguments) throws IOException {
        RenderBenchmarkCase scene = new RenderBenchmarkCase(
                Side.valueOf(arguments[0]), Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]));
        Path result = Path.of(arguments[4]);
        if (arguments[3].equals(PICTURE)) {
            scene.picture(FRAMES_BEFORE_PICTURE).write(result);
        } else {
            Files.writeString(result, scene.run(RenderFrameCost::afterWarmUp).line());
        }
    }

    CubeWallPicture picture(Side side, int cubes, int samples) throws IOException, InterruptedException {
        return new CubeWallPicture(run(side, cubes, samples, Driver.REAL, PICTURE));
    }

    RenderFrameCost cost(Side side, int cubes, int samples, Driver driver) throws IOException, InterruptedException {
        return RenderFrameCost.parse(new String(run(side, cubes, samples, driver, COST), StandardCharsets.UTF_8));
    }

    private byte[] run(Side side, int cubes, int samples, Driver driver, String task)
            throws IOException, InterruptedException {
        String classPath = side.isJme() ? jmeClassPath : System.getProperty("java.class.path");
        Path result = Files.createTempFile("detent-render", ".out");
        Path log = Files.createTempFile("detent-render", ".log");
        try {
            ProcessBuilder child = BenchmarkJvm.child(classPath, getClass(), side, cubes, samples, task, result);
            child.environment().put("GALLIUM_NOOP", driver == Driver.NO_OP ? "1" : "0");
            Process process =
                    child.redirectErrorStream(true).redirectOutput(log.toFile()).start();
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
                process.destroyForcibly();
                throw new IllegalStateException(side.title + " failed:\n" + Files.readString(log));
            }
            return Files.readAllBytes(result);
        } finally {
            Files.delete(result);
            Files.delete(log);
        }
    }
}
