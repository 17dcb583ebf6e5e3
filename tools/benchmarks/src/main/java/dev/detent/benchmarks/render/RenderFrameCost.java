package dev.detent.benchmarks.render;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;

/** What one frame costs on average: milliseconds by the clock, and the CPU time and allocation of all Java threads. */
record RenderFrameCost(double wallMillis, double cpuMillis, double bytes) {
    private static final int FEWEST_FRAMES = 3;

    /** The compiler's and the collector's threads are left out, which favours whoever makes more work for them. */
    static RenderFrameCost of(CubeWallRenderer cubeRenderer, Duration period) {
        RenderFrameCost before = soFar();
        long end = System.nanoTime() + period.toNanos();
        int frames = 0;
        while (frames < FEWEST_FRAMES || System.nanoTime() < end) {
            cubeRenderer.frame();
            frames++;
        }
        RenderFrameCost after = soFar();
        return new RenderFrameCost(
                (after.wallMillis - before.wallMillis) / frames,
                (after.cpuMillis - before.cpuMillis) / frames,
                (after.bytes - before.bytes) / frames);
    }

    static RenderFrameCost parse(String line) {
        double[] values = Arrays.stream(line.strip().split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new RenderFrameCost(values[0], values[1], values[2]);
    }

    String line() {
        return wallMillis + " " + cpuMillis + " " + bytes;
    }

    private static RenderFrameCost soFar() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] ids = threads.getAllThreadIds();
        return new RenderFrameCost(
                System.nanoTime() / 1e6,
                Arrays.stream(threads.getThreadCpuTime(ids)).sum() / 1e6,
                (double) Arrays.stream(threads.getThreadAllocatedBytes(ids)).sum());
    }
}
