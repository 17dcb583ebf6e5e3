package dev.detent.benchmarks.scheduler.graph;

import dev.detent.benchmarks.harness.CountingTickFunction;

/** The random graph as an array that was sorted once, by hand. */
public final class PlainLoopGraphRunner extends RandomGraphRunner {
    /** Makes the array. */
    public PlainLoopGraphRunner(int size) {
        super(size);
    }

    @Override
    public void frame() {
        frames++;
        for (CountingTickFunction function : functions) {
            function.update(DELTA_SECONDS);
        }
    }
}
