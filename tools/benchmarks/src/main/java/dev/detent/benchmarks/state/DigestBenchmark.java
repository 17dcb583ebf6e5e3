package dev.detent.benchmarks.state;

import static dev.detent.benchmarks.harness.BenchmarkReport.atMost;
import static dev.detent.benchmarks.harness.BenchmarkReport.line;
import static dev.detent.benchmarks.harness.BenchmarkReport.median;
import static dev.detent.benchmarks.harness.BenchmarkReport.range;

import com.sun.management.ThreadMXBean;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.benchmarks.world.DetentMovers;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.Set;

/** Measures a digest against the frame before it, for actors that each move themselves. */
final class DigestBenchmark {
    private static final int ACTORS = 10_000;
    private static final int ROUNDS = 15;
    private static final int FRAMES_IN_A_ROUND = 300;

    private DigestBenchmark() {}

    static void print() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] frames = new double[ROUNDS];
        double[] digests = new double[ROUNDS];
        double[] ratios = new double[ROUNDS];
        long bytes;
        try (DetentMovers movers = new DetentMovers(ACTORS, 0, false)) {
            Set<String> seen = new HashSet<>();
            // The rounds below 0 only warm up.
            for (int round = -5; round < ROUNDS; round++) {
                // Frames are timed by themselves, since a digest between them would leave them a colder cache.
                long start = System.nanoTime();
                for (int i = 0; i < FRAMES_IN_A_ROUND; i++) {
                    movers.frame();
                }
                long frameNanos = System.nanoTime() - start;
                long digestNanos = 0;
                for (int i = 0; i < FRAMES_IN_A_ROUND; i++) {
                    movers.frame();
                    start = System.nanoTime();
                    String digest = movers.digest();
                    digestNanos += System.nanoTime() - start;
                    WorkloadRunner.check("repeated digests", seen.add(digest) ? 0 : 1, 0);
                }
                int at = Math.max(0, round);
                frames[at] = frameNanos / 1e3 / FRAMES_IN_A_ROUND;
                digests[at] = digestNanos / 1e3 / FRAMES_IN_A_ROUND;
                ratios[at] = digests[at] / frames[at];
            }
            bytes = -threads.getCurrentThreadAllocatedBytes();
            movers.digest();
            bytes += threads.getCurrentThreadAllocatedBytes();
            movers.verify();
        }
        line("%n| Moving actors | Frame, us | Digest, us | Ratio | Range | Target | Bytes in a digest |");
        line("|--:|--:|--:|--:|--:|---|--:|");
        line(
                "| %,d | %.0f | %.0f | %.1f | %s | %s | %,d |",
                ACTORS,
                median(frames),
                median(digests),
                median(ratios),
                range(ratios, 0, 1),
                atMost(10, median(ratios)),
                bytes);
    }
}
