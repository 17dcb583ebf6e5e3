package dev.detent.benchmarks.scheduler;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;

import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.BenchmarkReport;
import dev.detent.benchmarks.harness.CountingTickFunction;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Measures how the scheduler's time and memory grow with the number of functions, and with awkward graphs. */
final class SchedulerScalingBenchmark {
    private static final TickSpec PLAIN = TickSpec.in(PRE_PHYSICS);
    private static final TickFunction NOTHING = context -> {};
    private static final long FRAME_NANOS = 16_666_667;
    private static final int DEEP = 100_000;
    private static final int REPEATS = 7;

    private SchedulerScalingBenchmark() {}

    static void print() {
        CountingTickFunction prototype = CountingTickFunction.prototypes(1)[0];
        lifeCycle(prototype, 1_000_000);
        double[] small = lifeCycle(prototype, 100_000);
        double[] large = lifeCycle(prototype, 1_000_000);
        List<String> steps = List.of("register", "tick", "unregister");
        for (int i = 0; i < steps.size(); i++) {
            SchedulerBenchmarks.row(
                    String.format(
                            Locale.ROOT,
                            "Time to %s 1,000,000 functions (%.1f ms), against 100,000",
                            steps.get(i),
                            large[i]),
                    "%.1f times",
                    large[i] / small[i],
                    "at most 20");
        }
        printMemory();
        printBuild("a chain 100,000 deep, first to last", scheduler -> chain(scheduler, true));
        printBuild("a chain 100,000 deep, last to first", scheduler -> chain(scheduler, false));
        printBuild("100,000 dependents of one function", scheduler -> {
            TickSpec dependent = PLAIN.after(scheduler.register(PLAIN, NOTHING));
            IntStream.range(0, DEEP).forEach(i -> scheduler.register(dependent, NOTHING));
        });
        printBuild("two sets of 50,000, ordered against each other", scheduler -> {
            for (int i = 0; i < DEEP / 2; i++) {
                scheduler.register(PLAIN.memberOf("late").afterSet("early"), NOTHING);
                scheduler.register(PLAIN.memberOf("early").beforeSet("late"), NOTHING);
            }
        });
    }

    /** The median milliseconds to register (with the first frame), to tick, and to unregister (with the next). */
    private static double[] lifeCycle(CountingTickFunction prototype, int size) {
        double[][] times = new double[3][REPEATS];
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            CountingTickFunction[] functions = new CountingTickFunction[size];
            Arrays.setAll(functions, i -> prototype.another());
            TickHandle[] handles = new TickHandle[size];
            System.gc();
            try (TickScheduler scheduler = TickScheduler.builder().workers(0).build()) {
                times[0][repeat] = withFrame(
                        scheduler, () -> Arrays.setAll(handles, i -> scheduler.register(PLAIN, functions[i])));
                for (int warmUp = 0; warmUp < 30_000_000 / size; warmUp++) {
                    scheduler.tick(FRAME_NANOS);
                }
                times[1][repeat] = withFrame(scheduler, () -> {});
                times[2][repeat] =
                        withFrame(scheduler, () -> Arrays.asList(handles).forEach(TickHandle::unregister));
            }
        }
        return Arrays.stream(times).mapToDouble(BenchmarkReport::median).toArray();
    }

    private static void printMemory() {
        int size = 1_000_000;
        long before = BenchmarkJvm.liveHeap();
        try (TickScheduler scheduler = TickScheduler.builder().workers(0).build()) {
            withFrame(scheduler, () -> IntStream.range(0, size).forEach(i -> scheduler.register(PLAIN, NOTHING)));
            SchedulerBenchmarks.row(
                    "Scheduler memory for a plain function",
                    "%.0f bytes",
                    (double) (BenchmarkJvm.liveHeap() - before) / size,
                    "at most 150");
        }
    }

    private static void chain(TickScheduler scheduler, boolean forwards) {
        TickHandle previous = scheduler.register(PLAIN, NOTHING);
        for (int i = 1; i < DEEP; i++) {
            TickHandle next = scheduler.register(PLAIN, NOTHING);
            (forwards ? next : previous).addPrerequisite(forwards ? previous : next);
            previous = next;
        }
    }

    private static void printBuild(String graph, Consumer<TickScheduler> build) {
        try (TickScheduler scheduler = TickScheduler.builder().workers(0).build()) {
            double millis = withFrame(scheduler, () -> build.accept(scheduler));
            SchedulerBenchmarks.row("Building and first running " + graph, "%.0f ms", millis, "under 2,000");
        }
    }

    private static double withFrame(TickScheduler scheduler, Runnable work) {
        long start = System.nanoTime();
        work.run();
        scheduler.tick(FRAME_NANOS);
        return (System.nanoTime() - start) / 1e6;
    }
}
