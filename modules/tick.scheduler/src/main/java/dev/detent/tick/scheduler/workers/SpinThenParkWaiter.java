package dev.detent.tick.scheduler.workers;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Lets one thread wait for a condition. It spins briefly, since work comes in bursts, and then parks. */
final class SpinThenParkWaiter {
    /** It spins and never yields: on a busy core, a yield gives away a whole time slice. */
    private static final long SPIN_NANOS = 40_000;

    private final AtomicBoolean parked = new AtomicBoolean();
    private final BooleanSupplier condition;
    private final Thread thread;

    /** The condition reads volatile state, and whoever makes it true calls {@link #wake} afterwards. */
    SpinThenParkWaiter(Thread thread, BooleanSupplier condition) {
        this.thread = thread;
        this.condition = condition;
        // This does nothing but look the class up, which a full heap would not allow at the first park.
        LockSupport.unpark(null);
    }

    /** Returns when the condition holds or {@link #wake} was called. The thread's interrupt status is kept. */
    void await() {
        long start = System.nanoTime();
        for (long waited = 0; waited < SPIN_NANOS; waited = System.nanoTime() - start) {
            if (condition.getAsBoolean()) {
                return;
            }
            Thread.onSpinWait();
        }
        park();
    }

    /** Wakes the thread, and returns whether it was parked. */
    boolean wake() {
        if (parked.get() && parked.compareAndSet(true, false)) {
            LockSupport.unpark(thread);
            return true;
        }
        return false;
    }

    /** Parks at once, unless the condition holds. */
    void park() {
        boolean interrupted = false;
        parked.set(true);
        while (parked.get() && !condition.getAsBoolean()) {
            LockSupport.park(this);
            interrupted |= Thread.interrupted();
        }
        parked.set(false);
        if (interrupted) {
            thread.interrupt();
        }
    }
}
