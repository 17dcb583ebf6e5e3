package dev.detent.benchmarks.render;

import dev.detent.benchmarks.harness.BenchmarkPicture;
import dev.detent.benchmarks.harness.FrameCost;
import dev.detent.benchmarks.harness.GlDriver;
import dev.detent.benchmarks.render.RenderBenchmarkCase.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs each {@link RenderBenchmarkCase} in a JVM of its own, and is also the main class of that JVM. */
public final class RenderBenchmarkProcess {
    private static final String PICTURE = "picture";
    private static final String COST = "cost";
    private static final int FRAMES_BEFORE_PICTURE = 3;

    private final String jmeClassPath;

    RenderBenchmarkProcess(String jmeClassPath) {
        this.jmeClassPath = jmeClassPath;
    }

    /** Takes {@code SIDE CUBES SAMPLES picture|cost FILE}, and writes the result to the file. */
    public static void main(String[] arguments) throws IOException {
        RenderBenchmarkCase scene = new RenderBenchmarkCase(
                Side.valueOf(arguments[0]), Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]));
        Path result = Path.of(arguments[4]);
        if (arguments[3].equals(PICTURE)) {
            Files.write(result, scene.picture(FRAMES_BEFORE_PICTURE).rgba());
        } else {
            Files.write(
                    result,
                    scene.run(renderer -> FrameCost.afterWarmUp(renderer::frame))
                            .encoded());
        }
    }

    BenchmarkPicture picture(Side side, int cubes, int samples) throws IOException, InterruptedException {
        return new BenchmarkPicture(run(side, cubes, samples, GlDriver.REAL, PICTURE));
    }

    FrameCost cost(Side side, int cubes, int samples, GlDriver driver) throws IOException, InterruptedException {
        return FrameCost.parse(run(side, cubes, samples, driver, COST));
    }

    private byte[] run(Side side, int cubes, int samples, GlDriver driver, String task)
            throws IOException, InterruptedException {
        String classPath = side.isJme() ? jmeClassPath : System.getProperty("java.class.path");
        return driver.run(classPath, getClass(), side, cubes, samples, task);
    }
}
