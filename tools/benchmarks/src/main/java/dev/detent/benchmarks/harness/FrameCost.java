package dev.detent.benchmarks.harness;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;

/** What one frame costs on average: milliseconds by the clock, and the CPU time and allocation of all Java threads. */
public record FrameCost(double wallMillis, double cpuMillis, double bytes) {
    private static final int FEWEST_FRAMES = 3;
    private static final Duration PERIOD = Duration.ofSeconds(1);
    private static final int MOST_PERIODS = 12;
    private static final long SETTLED_COMPILER_MILLIS = 50;

    /** A compilation is counted only when it ends, so one quiet period may hide a long one. */
    private static final int QUIET_PERIODS = 2;

    /** Warms up until the compiler has had next to nothing to do, however long a side needs for that. */
    public static FrameCost afterWarmUp(Runnable frame) {
        frame.run();
        // A game has had collections before it reaches a steady frame, and they pack its objects together.
        System.gc();
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        int quiet = 0;
        for (int period = 0; period < MOST_PERIODS && quiet < QUIET_PERIODS; period++) {
            long before = compiler.getTotalCompilationTime();
            overOnePeriod(frame);
            quiet = compiler.getTotalCompilationTime() - before < SETTLED_COMPILER_MILLIS ? quiet + 1 : 0;
        }
        return overOnePeriod(frame);
    }

    /** The compiler's and the collector's threads are left out, which favours whoever makes more work for them. */
    private static FrameCost overOnePeriod(Runnable frame) {
        FrameCost before = soFar();
        long end = System.nanoTime() + PERIOD.toNanos();
        int frames = 0;
        while (frames < FEWEST_FRAMES || System.nanoTime() < end) {
            frame.run();
            frames++;
        }
        FrameCost after = soFar();
        return new FrameCost(
                (after.wallMillis - before.wallMillis) / frames,
                (after.cpuMillis - before.cpuMillis) / frames,
                (after.bytes - before.bytes) / frames);
    }

    /** Reads what {@link #encoded} has written. */
    public static FrameCost parse(byte[] written) {
        double[] values = Arrays.stream(new String(written, StandardCharsets.UTF_8).split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new FrameCost(values[0], values[1], values[2]);
    }

    /** The cost as a child JVM hands it over. */
    public byte[] encoded() {
        return (wallMillis + " " + cpuMillis + " " + bytes).getBytes(StandardCharsets.UTF_8);
    }

    private static FrameCost soFar() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] ids = threads.getAllThreadIds();
        return new FrameCost(
                System.nanoTime() / 1e6,
                Arrays.stream(threads.getThreadCpuTime(ids)).sum() / 1e6,
                (double) Arrays.stream(threads.getThreadAllocatedBytes(ids)).sum());
    }
}
