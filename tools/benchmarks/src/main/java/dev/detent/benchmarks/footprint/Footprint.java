package dev.detent.benchmarks.footprint;

import java.lang.management.ManagementFactory;
import java.util.Locale;

/** Prints the figures that have no peer. */
public final class Footprint {
    static final long FRAME_NANOS = 16_666_667;

    private Footprint() {}

    /** Measures them in this JVM, and prints a Markdown table. */
    public static void print() throws InterruptedException {
        System.out.println("\n| Figure | Measured | Target |\n|---|--:|---|");
        Upkeep.print();
        Growth.print();
    }

    static void row(String figure, String format, double value, String target) {
        System.out.println("| " + figure + " | " + String.format(Locale.ROOT, format, value) + " | " + target + " |");
    }

    /** The bytes of the heap that a full collection leaves. */
    public static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
