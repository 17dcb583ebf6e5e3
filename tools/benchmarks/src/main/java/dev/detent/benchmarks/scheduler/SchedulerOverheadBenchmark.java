package dev.detent.benchmarks.scheduler;

import static dev.detent.tick.TickGroup.POST_PHYSICS;
import static dev.detent.tick.TickGroup.PRE_PHYSICS;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;

import com.sun.management.ThreadMXBean;
import dev.detent.benchmarks.harness.BenchmarkJvm;
import dev.detent.benchmarks.harness.CountingTickFunction;
import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.stream.Stream;

/** Measures what a running scheduler costs besides its calls: allocation, idle CPU and heap growth. */
final class SchedulerOverheadBenchmark {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int FRAMES = 5_000;

    private SchedulerOverheadBenchmark() {}

    static void print() throws InterruptedException {
        for (int workers = 0; workers <= 1; workers++) {
            try (TickScheduler scheduler = steady(workers)) {
                run(scheduler, 10 * FRAMES);
                long[] ids = ownThreads();
                long measuring = allocatedIn(scheduler, 0, ids);
                SchedulerBenchmarks.row(
                        "Allocated in 5,000 steady frames of 10,000 mixed functions, " + (workers == 0 ? "no" : "one")
                                + " worker",
                        "%.0f bytes",
                        (double) (allocatedIn(scheduler, FRAMES, ids) - measuring),
                        "0");
                if (workers > 0) {
                    printIdleCpu(ids[1]);
                }
            }
        }
        printCostOfIdleFrame(1_000);
        printCostOfIdleFrame(1_000_000);
        printHeapDrift();
    }

    private static TickScheduler steady(int workers) {
        TickScheduler scheduler = TickScheduler.builder().workers(workers).build();
        CountingTickFunction[] prototypes = CountingTickFunction.prototypes(8);
        for (int i = 0; i < 10_000; i++) {
            TickSpec spec = TickSpec.in(TickGroup.values()[i % 7]);
            spec = switch (i % 5) {
                case 0 -> spec.every(ofMillis(100)).spread();
                case 1 -> spec.anyThread().memberOf("early");
                case 2 -> spec.afterSet("early");
                case 3 -> spec.anyThread().endingIn(POST_PHYSICS);
                default -> spec;
            };
            scheduler.register(spec, prototypes[i % prototypes.length].another());
        }
        scheduler.timers().start(TimerSpec.atRate(25), timer -> {});
        return scheduler;
    }

    private static void printIdleCpu(long worker) throws InterruptedException {
        Thread.sleep(1);
        long before = THREADS.getThreadCpuTime(worker);
        Thread.sleep(1000);
        SchedulerBenchmarks.row(
                "CPU time of an idle worker in a second",
                "%.0f us",
                (THREADS.getThreadCpuTime(worker) - before) / 1e3,
                "0");
    }

    private static void printCostOfIdleFrame(int functions) {
        try (TickScheduler scheduler = TickScheduler.builder().workers(0).build()) {
            TickSpec daily = TickSpec.in(PRE_PHYSICS).every(ofDays(1));
            for (int i = 0; i < functions; i++) {
                scheduler.register(daily, context -> {});
            }
            run(scheduler, 200_000);
            long start = System.nanoTime();
            run(scheduler, 200_000);
            SchedulerBenchmarks.row(
                    String.format(Locale.ROOT, "A frame in which none of %,d functions is due", functions),
                    "%.0f ns",
                    (System.nanoTime() - start) / 200_000.0,
                    "the same at any size");
        }
    }

    private static void printHeapDrift() {
        try (TickScheduler scheduler = TickScheduler.builder().workers(0).build()) {
            Deque<TickHandle> living = new ArrayDeque<>();
            living.add(scheduler.register(TickSpec.in(PRE_PHYSICS), context -> {}));
            scheduler.register(TickSpec.in(POST_PHYSICS), context -> {
                TickSpec spec = TickSpec.in(PRE_PHYSICS)
                        .after(living.getLast())
                        .memberOf("set " + context.frame())
                        .every(ofMillis(context.frame() % 50));
                living.add(scheduler.register(spec, spawned -> {}));
                if (living.size() > 20) {
                    living.remove().unregister();
                }
            });
            run(scheduler, 10_000);
            long before = BenchmarkJvm.liveHeap();
            run(scheduler, 1_000_000);
            SchedulerBenchmarks.row(
                    "Heap growth over a million frames of spawning and unregistering",
                    "%.0f kB",
                    (BenchmarkJvm.liveHeap() - before) / 1e3,
                    "flat");
        }
    }

    private static void run(TickScheduler scheduler, int frames) {
        for (int i = 0; i < frames; i++) {
            scheduler.tick(TickScheduler.fixedDeltaNanos(scheduler.frame() + 1, WorkloadRunner.HERTZ));
        }
    }

    /** This thread, and then the workers. */
    private static long[] ownThreads() {
        Stream<Thread> workers = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("detent-worker"));
        return Stream.concat(Stream.of(Thread.currentThread()), workers)
                .mapToLong(Thread::getId)
                .toArray();
    }

    private static long allocatedIn(TickScheduler scheduler, int frames, long[] threads) {
        // The first reading in a JVM allocates more than later ones.
        allocated(threads);
        long before = allocated(threads);
        run(scheduler, frames);
        return allocated(threads) - before;
    }

    private static long allocated(long[] threads) {
        long sum = 0;
        for (long bytes : THREADS.getThreadAllocatedBytes(threads)) {
            sum += bytes;
        }
        return sum;
    }
}
