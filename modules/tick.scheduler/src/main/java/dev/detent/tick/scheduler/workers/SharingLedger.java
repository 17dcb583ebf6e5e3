package dev.detent.tick.scheduler.workers;

/**
 * Keeps count of whether sharing pays. Where the cores are busy with other work, a worker can lose its core in the
 * middle of a chunk, and a deep graph then waits for it at every layer. Once sharing has cost more than it saved, the
 * game thread works alone until the loss is a small part of that work, and then tries again.
 */
final class SharingLedger {
    /** Old gains cover a few stalls, but do not hide a lasting change. */
    private static final long MOST_CREDIT_NANOS = 30_000_000;

    /** One long pause, such as a debugger's, does not stop sharing for long. */
    private static final long MOST_DEBT_NANOS = 20_000_000;

    private static final int WORK_PER_LOSS = 20;

    private long balance = MOST_CREDIT_NANOS;
    private long pending;

    boolean pays() {
        return balance >= 0;
    }

    /** Books work that went on the board, at what it would have cost the game thread. */
    void handedOver(long nanos) {
        pending += nanos;
    }

    /** Books time that the game thread spent on shared work: helping or waiting. */
    void spent(long nanos) {
        pending -= nanos;
    }

    /** Books work that the game thread kept only because sharing did not pay. */
    void keptBack(long nanos) {
        pending += nanos / WORK_PER_LOSS;
    }

    /** Takes in what was booked, when all of that work is done. */
    void settle() {
        balance = Math.max(-MOST_DEBT_NANOS, Math.min(MOST_CREDIT_NANOS, balance + pending));
        pending = 0;
    }
}
