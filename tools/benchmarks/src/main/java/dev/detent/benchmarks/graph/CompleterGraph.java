package dev.detent.benchmarks.graph;

import dev.detent.benchmarks.contest.Behaviour;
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
public final class CompleterGraph extends TrivialGraph {
    private final ForkJoinPool pool;
    private final Frame frame = new Frame();
    private final List<Task> sources = new ArrayList<>();
    private int sinks;

    /** Builds the tasks, for a pool with so many threads. */
    public CompleterGraph(int size, int threads) {
        super(size);
        pool = new ForkJoinPool(threads);
        List<Task> tasks = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            Task task = new Task(behaviours[index], prerequisites[index].length);
            tasks.add(task);
            for (int other : prerequisites[index]) {
                tasks.get(other).addDependent(task);
            }
        }
        for (Task task : tasks) {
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

    private final class Frame extends CountedCompleter<Void> {
        @Override
        public void compute() {
            setPendingCount(sinks);
            sources.forEach(Task::fork);
            tryComplete();
        }
    }

    private final class Task extends CountedCompleter<Void> {
        private final Behaviour behaviour;
        private final int prerequisiteCount;
        private Task[] dependents = {};

        Task(Behaviour behaviour, int prerequisiteCount) {
            this.behaviour = behaviour;
            this.prerequisiteCount = prerequisiteCount;
            setPendingCount(prerequisiteCount - 1);
        }

        void addDependent(Task dependent) {
            dependents = Arrays.copyOf(dependents, dependents.length + 1);
            dependents[dependents.length - 1] = dependent;
        }

        /** A task never completes, so it can be forked again in the next frame; only the sinks report. */
        @Override
        public void compute() {
            Task task = this;
            while (task != null) {
                task = task.runAndRelease();
            }
        }

        private @Nullable Task runAndRelease() {
            setPendingCount(prerequisiteCount - 1);
            behaviour.update(DELTA_SECONDS);
            if (dependents.length == 0) {
                frame.tryComplete();
            }
            Task next = null;
            for (Task dependent : dependents) {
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
