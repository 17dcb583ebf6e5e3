package dev.detent.benchmarks.footprint;

import static dev.detent.benchmarks.harness.BenchmarkReport.line;

import java.lang.management.ManagementFactory;

/** Prints the scheduler's figures that have no peer to compare with: allocation, idle CPU, memory and scaling. */
public final class FootprintBenchmark {
    static final long FRAME_NANOS = 16_666_667;

    private FootprintBenchmark() {}

    /** Measures them in this JVM, and prints a Markdown table. */
    public static void print() throws InterruptedException {
        System.out.println("\n| Figure | Measured | Target |\n|---|--:|---|");
        SchedulerOverheadBenchmark.print();
        SchedulerScalingBenchmark.print();
    }

    static void row(String figure, String format, double value, String target) {
        line("| %s | " + format + " | %s |", figure, value, target);
    }

    /** The bytes of the heap that a full collection leaves. */
    public static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
