package dev.detent.tick.scheduler.workers;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.scheduler.call.CallContext;
import org.jspecify.annotations.Nullable;

/** The calls that one thread has claimed, and what came of them. */
final class Chunk {
    final CallContext context;

    @Nullable
    Job job;

    int from;
    int to;
    long nanos;

    Chunk(CallContext context) {
        this.context = context;
    }

    void run() {
        long start = System.nanoTime();
        context.run(requireNonNull(job).calls, from, to);
        nanos = System.nanoTime() - start;
    }
}
