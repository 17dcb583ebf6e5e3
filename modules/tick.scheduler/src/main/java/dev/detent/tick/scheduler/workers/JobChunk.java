package dev.detent.tick.scheduler.workers;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.scheduler.call.ThreadTickContext;
import org.jspecify.annotations.Nullable;

/** The range of a job's calls that one thread has claimed, and how long they took. */
final class JobChunk {
    final ThreadTickContext context;

    @Nullable
    WorkerJob job;

    int from;
    int to;
    long nanos;

    JobChunk(ThreadTickContext context) {
        this.context = context;
    }

    void run() {
        long start = System.nanoTime();
        context.run(requireNonNull(job).calls, from, to);
        nanos = System.nanoTime() - start;
    }
}
