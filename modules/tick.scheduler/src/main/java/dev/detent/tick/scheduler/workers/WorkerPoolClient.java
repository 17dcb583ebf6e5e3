package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.call.ThreadTickContext;
import org.jspecify.annotations.Nullable;

/** One scheduler as the workers see it. It holds all that a worker needs to make that scheduler's calls. */
final class WorkerPoolClient {
    final SharedJobQueue jobQueue;
    final SharedLoop loop;
    final SpinThenParkWaiter gameThread;
    final GameThreadGuard guard;

    /** Each worker fills and uses only its own element. */
    private final @Nullable JobChunk[] chunks;

    WorkerPoolClient(
            int workers,
            SharedJobQueue jobQueue,
            SharedLoop loop,
            SpinThenParkWaiter gameThread,
            GameThreadGuard guard) {
        this.jobQueue = jobQueue;
        this.loop = loop;
        this.gameThread = gameThread;
        this.guard = guard;
        chunks = new JobChunk[workers];
    }

    JobChunk chunkOf(int worker) {
        JobChunk chunk = chunks[worker];
        if (chunk == null) {
            chunk = new JobChunk(guard.gameThreadContext()
                    .newSibling(guard.gameThreadContext().probe().forWorker(worker + 1)));
            chunks[worker] = chunk;
        }
        return chunk;
    }

    /** A worker's context, if it has one yet. Safe on any thread. */
    @Nullable
    ThreadTickContext peekContext(int worker) {
        JobChunk chunk = chunks[worker];
        return chunk == null ? null : chunk.context;
    }
}
