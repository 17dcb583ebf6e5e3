package dev.detent.tick.api.workers;

/**
 * The service that shares a loop between the game thread and the engine's workers. It allocates nothing, and never
 * waits for a worker to become free. Only the SDK implements it. For the game thread, in a frame or outside one.
 */
public interface ParallelLoop {
    /** How many threads can take part, the game thread included. */
    int threadCount();

    /**
     * Runs a body for the indices from 0 to {@code count - 1}, and returns when no thread is in it any more. If the
     * body throws, the chunks that have not started are left out, and the first failure is thrown here.
     *
     * @param chunkSize how many indices a thread takes at a time; a loop with no more stays on the game thread
     */
    void run(int count, int chunkSize, Body body);

    /** The work of a loop. Any thread may call it, so it must not use the world, or start another loop. */
    interface Body {
        /**
         * Does the work from one index up to, but not including, another.
         *
         * @param thread a number below {@link ParallelLoop#threadCount} that no other thread has, to find scratch space
         */
        void run(int thread, int from, int to);
    }
}
