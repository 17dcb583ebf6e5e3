package dev.detent.tick.scheduler.workers;

/**
 * Tracks whether sharing work with the workers saves time. When the cores are busy with other programs, a worker can be
 * preempted in the middle of a chunk, and a deep graph then waits for it at every layer. Once sharing has cost more
 * than it saved, the game thread works alone until the loss is a small part of that work, and then tries again.
 */
final class ParallelGainTracker {
    /** Old gains cover a few stalls, but do not hide a lasting change. */
    private static final long MAX_GAIN_NANOS = 30_000_000;

    /** One long pause, such as a debugger's, does not stop sharing for long. */
    private static final long MAX_LOSS_NANOS = 20_000_000;

    private static final int WORK_PER_LOSS = 20;

    private long balance = MAX_GAIN_NANOS;
    private long pending;

    boolean isSharingWorthwhile() {
        return balance >= 0;
    }

    /** Credits work that was posted, at what it would have cost the game thread. */
    void addSharedWork(long nanos) {
        pending += nanos;
    }

    /** Charges the time that the game thread spent helping with shared work or waiting for it. */
    void addGameThreadTime(long nanos) {
        pending -= nanos;
    }

    /** Credits a small part of the work that the game thread kept only because sharing did not pay. */
    void addUnsharedWork(long nanos) {
        pending += nanos / WORK_PER_LOSS;
    }

    /** Adds the pending gains and losses to the balance, once all of that work is done. */
    void updateBalance() {
        balance = Math.max(-MAX_LOSS_NANOS, Math.min(MAX_GAIN_NANOS, balance + pending));
        pending = 0;
    }
}
