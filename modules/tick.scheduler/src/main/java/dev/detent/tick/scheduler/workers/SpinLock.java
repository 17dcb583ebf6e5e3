package dev.detent.tick.scheduler.workers;

import java.util.concurrent.atomic.AtomicBoolean;

/** A lock for sections of a few dozen instructions. Unlike the JDK's, it neither parks nor allocates when contended. */
final class SpinLock {
    private static final int SPINS_BEFORE_YIELDING = 200;

    private final AtomicBoolean held = new AtomicBoolean();

    void lock() {
        int spins = 0;
        while (!held.compareAndSet(false, true)) {
            while (held.get()) {
                if (++spins < SPINS_BEFORE_YIELDING) {
                    Thread.onSpinWait();
                } else {
                    // The holder has probably lost its core.
                    Thread.yield();
                }
            }
        }
    }

    void unlock() {
        held.setRelease(false);
    }
}
