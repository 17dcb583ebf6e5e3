package dev.detent.benchmarks.scheduler.graph;

import static dev.detent.tick.TickGroup.PRE_PHYSICS;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Any-thread functions that take a set time, in a graph: on the scheduler, or in a plain loop on one thread. */
public final class ParallelGraphRunner implements WorkloadRunner {
    private final BusyLoopFunction[] functions;
    private final @Nullable TickScheduler scheduler;
    private long frames;

    /** With no workers the functions run in a plain loop, which is the fastest that one thread can be. */
    public ParallelGraphRunner(GraphShape shape, int size, int rounds, int workers) {
        int[][] prerequisites = shape.prerequisites(size);
        functions = new BusyLoopFunction[size];
        for (int index = 0; index < size; index++) {
            functions[index] = new BusyLoopFunction(pick(functions, prerequisites[index]), rounds);
        }
        scheduler =
                workers == 0 ? null : TickScheduler.builder().workers(workers).build();
        TickHandle[] handles = new TickHandle[size];
        for (int index = 0; index < size && scheduler != null; index++) {
            TickSpec spec = TickSpec.in(PRE_PHYSICS).anyThread().after(pick(handles, prerequisites[index]));
            handles[index] = scheduler.register(spec, functions[index]);
        }
    }

    @Override
    public void frame() {
        frames++;
        if (scheduler != null) {
            scheduler.tick(TickScheduler.fixedDeltaNanos(frames, HERTZ));
        } else {
            for (BusyLoopFunction function : functions) {
                function.work();
            }
        }
    }

    @Override
    public void verify() {
        for (BusyLoopFunction function : functions) {
            function.verify(frames);
        }
    }

    @Override
    public void close() {
        if (scheduler != null) {
            scheduler.close();
        }
    }

    private static <T> T[] pick(T[] all, int[] indices) {
        T[] picked = Arrays.copyOf(all, indices.length);
        Arrays.setAll(picked, i -> all[indices[i]]);
        return picked;
    }
}
