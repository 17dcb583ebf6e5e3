package dev.detent.benchmarks.render;

import static java.time.Duration.ofSeconds;

import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The main class of the JVM that measures one side: {@code SIDE CUBES SAMPLES picture|cost FILE}. */
public final class RenderBenchmarkMain {
    static final String PICTURE = "picture";
    static final String COST = "cost";

    private static final int FRAMES_BEFORE_PICTURE = 3;
    private static final Duration PERIOD = ofSeconds(1);
    private static final int MOST_PERIODS = 12;
    private static final long SETTLED_COMPILER_MILLIS = 50;

    /** A compilation is counted only when it ends, so one quiet period may hide a long one. */
    private static final int QUIET_PERIODS = 2;

    private RenderBenchmarkMain() {}

    /** Writes the result to the file, since drivers and engines write to the standard streams. */
    public static void main(String[] arguments) throws IOException {
        RenderBenchmarkCase benchmarkCase = new RenderBenchmarkCase(
                RenderBenchmarkCase.Side.valueOf(arguments[0]),
                Integer.parseInt(arguments[1]),
                Integer.parseInt(arguments[2]));
        Path result = Path.of(arguments[4]);
        if (arguments[3].equals(PICTURE)) {
            benchmarkCase.picture(FRAMES_BEFORE_PICTURE).write(result);
            return;
        }
        List<RenderFrameCost> costs = new ArrayList<>();
        benchmarkCase.runWith(cubeRenderer -> costs.add(steadyCost(cubeRenderer)));
        Files.writeString(result, costs.get(0).line());
    }

    /** Warms up until the compiler has had next to nothing to do, however long a side needs for that. */
    private static RenderFrameCost steadyCost(CubeWallRenderer cubeRenderer) {
        cubeRenderer.frame();
        // A game has had collections before it reaches a steady frame, and they pack its objects together.
        System.gc();
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        int quiet = 0;
        for (int period = 0; period < MOST_PERIODS && quiet < QUIET_PERIODS; period++) {
            long before = compiler.getTotalCompilationTime();
            RenderFrameCost.of(cubeRenderer, PERIOD);
            quiet = compiler.getTotalCompilationTime() - before < SETTLED_COMPILER_MILLIS ? quiet + 1 : 0;
        }
        return RenderFrameCost.of(cubeRenderer, PERIOD);
    }
}
