package dev.detent.benchmarks.scheduler;

import static java.util.Objects.requireNonNull;

import dev.detent.benchmarks.harness.WorkloadRunner;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of one side of one workload. {@link SchedulerBenchmarks} chooses which. */
@State(Scope.Thread)
public class JmhFrameBenchmark {
    static final int SIZE = 100_000;

    @Param("one-class")
    public String workload = "";

    @Param(SchedulerWorkload.OURS)
    public String side = "";

    @Param("1000")
    public int busyRounds;

    private @Nullable WorkloadRunner runner;

    /** Builds the side, and collects the garbage that this made. */
    @Setup
    public void setUp() {
        runner = new SchedulerWorkloads(SIZE, busyRounds).get(workload).create(side);
        System.gc();
    }

    /** Runs one frame. */
    @Benchmark
    public void frame() {
        requireNonNull(runner).frame();
    }

    /** Fails the run if the side did other work than it should. */
    @TearDown
    public void verify() {
        try (WorkloadRunner finished = requireNonNull(runner)) {
            finished.verify();
        }
    }
}
