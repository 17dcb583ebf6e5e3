package dev.detent.benchmarks.scheduler.graph;

import dev.detent.benchmarks.harness.CountingTickFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountedCompleter;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/**
 * The random graph on {@link CountedCompleter}s that are reused from frame to frame. A task goes on with one of the
 * dependents that it made ready, and forks the others.
 */
public final class ForkJoinGraphRunner extends RandomGraphRunner {
    private final ForkJoinPool pool;
    private final FrameTask frame = new FrameTask();
    private final List<FunctionTask> sources = new ArrayList<>();
    private int sinks;

    /** Builds the tasks, for a pool with so many threads. */
    public ForkJoinGraphRunner(int size, int threads) {
        super(size);
        pool = new ForkJoinPool(threads);
        List<FunctionTask> tasks = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            FunctionTask task = new FunctionTask(functions[index], prerequisites[index].length);
            tasks.add(task);
            for (int other : prerequisites[index]) {
                tasks.get(other).addDependent(task);
            }
        }
        for (FunctionTask task : tasks) {
            if (task.prerequisiteCount == 0) {
                sources.add(task);
            }
            sinks += task.dependents.length == 0 ? 1 : 0;
        }
    }

    @Override
    public void frame() {
        frames++;
        frame.reinitialize();
        pool.invoke(frame);
    }

    @Override
    public void close() {
        pool.shutdown();
    }

    private final class FrameTask extends CountedCompleter<Void> {
        @Override
        public void compute() {
            setPendingCount(sinks);
            sources.forEach(FunctionTask::fork);
            tryComplete();
        }
    }

    private final class FunctionTask extends CountedCompleter<Void> {
        private final CountingTickFunction function;
        private final int prerequisiteCount;
        private FunctionTask[] dependents = {};

        FunctionTask(CountingTickFunction function, int prerequisiteCount) {
            this.function = function;
            this.prerequisiteCount = prerequisiteCount;
            setPendingCount(prerequisiteCount - 1);
        }

        void addDependent(FunctionTask dependent) {
            dependents = Arrays.copyOf(dependents, dependents.length + 1);
            dependents[dependents.length - 1] = dependent;
        }

        /** A task never completes, so it can be forked again in the next frame; only the sinks report. */
        @Override
        public void compute() {
            FunctionTask task = this;
            while (task != null) {
                task = task.runAndRelease();
            }
        }

        private @Nullable FunctionTask runAndRelease() {
            setPendingCount(prerequisiteCount - 1);
            function.update(DELTA_SECONDS);
            if (dependents.length == 0) {
                frame.tryComplete();
            }
            FunctionTask next = null;
            for (FunctionTask dependent : dependents) {
                if (dependent.decrementPendingCountUnlessZero() == 0) {
                    if (next != null) {
                        next.fork();
                    }
                    next = dependent;
                }
            }
            return next;
        }
    }
}
