package dev.detent.tick.scheduler.call;

import dev.detent.tick.scheduler.probe.Probe;
import dev.detent.tick.scheduler.time.Clocks;
import org.jspecify.annotations.Nullable;

/**
 * Tells the three kinds of caller apart: the game thread changes things at once, an any-thread function at its barrier
 * (C5), and any other thread not at all (C6). An any-thread function is one wherever it runs, the game thread included.
 */
public final class ThreadGate {
    private final Thread gameThread = Thread.currentThread();
    private final CallContext ordinary;
    private final CallContext helping;
    private @Nullable Object actingFor;

    /** Makes the calling thread the game thread. */
    public ThreadGate(Clocks clocks, Probe probe) {
        ordinary = new CallContext(clocks, probe);
        helping = ordinary.another(probe);
    }

    /** The context of game-thread functions. */
    public CallContext ordinary() {
        return ordinary;
    }

    /** The context of any-thread functions that run on the game thread. */
    public CallContext helping() {
        return helping;
    }

    /** Whether the caller may change things at once. */
    public boolean isGameThread() {
        return Thread.currentThread() == gameThread && !helping.isCalling();
    }

    /** The context of the any-thread function that the caller is inside, or null. */
    public @Nullable CallContext anyThreadContext() {
        Thread thread = Thread.currentThread();
        if (thread == gameThread) {
            return helping.isCalling() ? helping : null;
        }
        return thread instanceof CallThread worker && worker.gate == this ? worker.context : null;
    }

    /** Makes a change at once, or at the barrier of the any-thread function that asks for it. */
    public void change(Runnable change) {
        if (isGameThread()) {
            change.run();
        } else {
            requireAnyThreadFunction().defer(change);
        }
    }

    /** Refuses all callers but the game thread. */
    public void requireGameThread(String call) {
        if (!isGameThread()) {
            throw anyThreadContext() == null
                    ? stranger(call)
                    : new IllegalStateException(
                            call + " is not safe in an any-thread function; wrap it in TickContext.defer.");
        }
    }

    /** Refuses threads that are not the scheduler's. */
    public void requireOwnThread() {
        if (!isGameThread()) {
            requireAnyThreadFunction();
        }
    }

    /** Names whose deferred action or timer the game thread is running; null when it is done. */
    public void actFor(@Nullable Object author) {
        actingFor = author;
    }

    /** Whose code the game thread is running, or null for the host's. */
    public @Nullable Object author() {
        return ordinary.isCalling() ? ordinary.self() : actingFor;
    }

    /**
     * Like {@link #author}, with any-thread functions too. Any thread may ask; see {@link CallContext#peekFunction}.
     */
    public @Nullable Object peekAuthor() {
        Object function = helping.peekFunction();
        if (function == null) {
            function = ordinary.peekFunction();
        }
        return function != null ? function : actingFor;
    }

    /** The thread that made it. */
    public Thread gameThread() {
        return gameThread;
    }

    private CallContext requireAnyThreadFunction() {
        CallContext context = anyThreadContext();
        if (context == null) {
            throw stranger("The scheduler");
        }
        return context;
    }

    private IllegalStateException stranger(String called) {
        return new IllegalStateException(called + " is for the game thread, \"" + gameThread.getName()
                + "\", but was called from \"" + Thread.currentThread().getName()
                + "\". Hand the work to TickControl.executor().");
    }
}
