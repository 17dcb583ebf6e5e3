package dev.detent.tick.scheduler.plan;

/** Where a batch runs. Within a layer, batches are released in this order. */
public enum TickThreading {
    /** On workers, while the game thread goes on. */
    ANY_THREAD,
    /** On all threads, while nothing else changes the world. */
    PARALLEL,
    GAME_THREAD;

    static TickThreading of(TickEntry entry) {
        if (entry.access != null && entry.access.isParallel()) {
            return PARALLEL;
        }
        return entry.isAnyThread() ? ANY_THREAD : GAME_THREAD;
    }
}
