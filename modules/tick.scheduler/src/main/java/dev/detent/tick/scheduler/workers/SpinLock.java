package dev.detent.tick.scheduler.workers;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A lock for sections of a few dozen instructions. Unlike the JDK's, it neither parks nor allocates when contended.
 *
 * <p>A section that throws leaves its data half changed, so it does not unlock. Its thread poisons the lock instead,
 * and from then on {@link #lock} throws the same failure to every thread.
 */
final class SpinLock {
    private static final int SPINS_BEFORE_YIELDING = 200;

    private final AtomicBoolean held = new AtomicBoolean();

    private volatile @Nullable Throwable poison;

    void lock() {
        throwIfPoisoned();
        int spins = 0;
        while (!held.compareAndSet(false, true)) {
            while (held.get()) {
                if (++spins < SPINS_BEFORE_YIELDING) {
                    Thread.onSpinWait();
                } else {
                    throwIfPoisoned();
                    // The holder has probably been preempted.
                    Thread.yield();
                }
            }
        }
    }

    void unlock() {
        held.setRelease(false);
    }

    /** Makes every later {@link #lock} throw a failure, which must be unchecked. It allocates nothing. */
    void poison(Throwable failure) {
        if (poison == null) {
            poison = failure;
        }
    }

    boolean isPoisoned() {
        return poison != null;
    }

    private void throwIfPoisoned() {
        Throwable failure = poison;
        if (failure != null) {
            if (failure instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failure;
        }
    }
}
