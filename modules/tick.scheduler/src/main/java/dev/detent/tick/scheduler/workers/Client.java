package dev.detent.tick.scheduler.workers;

import dev.detent.tick.scheduler.call.CallContext;
import dev.detent.tick.scheduler.call.ThreadGate;
import org.jspecify.annotations.Nullable;

/** One scheduler as the workers see it. All that a worker uses to make its calls is here, and is no other's. */
final class Client {
    final JobBoard board;
    final Sleeper gameThread;
    final ThreadGate gate;

    /** Each worker fills and uses only its own place. */
    private final @Nullable Chunk[] chunks;

    Client(int workers, JobBoard board, Sleeper gameThread, ThreadGate gate) {
        this.board = board;
        this.gameThread = gameThread;
        this.gate = gate;
        chunks = new Chunk[workers];
    }

    Chunk chunkOf(int worker) {
        Chunk chunk = chunks[worker];
        if (chunk == null) {
            chunk = new Chunk(gate.ordinary().another(gate.ordinary().probe().forWorker(worker + 1)));
            chunks[worker] = chunk;
        }
        return chunk;
    }

    /** A worker's context, if it has one yet. Safe on any thread. */
    @Nullable
    CallContext peekContext(int worker) {
        Chunk chunk = chunks[worker];
        return chunk == null ? null : chunk.context;
    }
}
