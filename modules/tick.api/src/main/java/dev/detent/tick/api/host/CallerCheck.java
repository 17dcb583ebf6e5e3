package dev.detent.tick.api.host;

import dev.detent.tick.TickContext;
import org.jspecify.annotations.Nullable;

/**
 * Tells what the calling thread may do. It is a class, not an interface, so that the test which every access to an
 * actor makes is a single comparison. Safe on any thread.
 */
public abstract class CallerCheck {
    /**
     * The game thread, or null while that thread is in an any-thread function or a {@link #declaredCall}. No other
     * thread equals either value, so other threads may read a stale one.
     */
    protected @Nullable Thread unrestricted = Thread.currentThread();

    /** Whether the caller is the game thread, and has no declaration to keep to. */
    public final boolean isUnrestricted() {
        return Thread.currentThread() == unrestricted;
    }

    /** See {@link dev.detent.tick.TickControl#isGameThread}. It is false in a parallel function. */
    public abstract boolean isGameThread();

    /** See {@link dev.detent.tick.TickControl#requireGameThread}. */
    public abstract void requireGameThread(String call);

    /** The context of the any-thread or parallel function that the caller is inside, or null. */
    public abstract @Nullable TickContext anyThreadContext();

    /**
     * The call that the caller is inside, if its declaration must be checked. That is so for every parallel function,
     * and in tests for a declared game-thread function.
     */
    public abstract @Nullable DeclaredCall declaredCall();

    /**
     * Stops checking the declaration of a game-thread function, so that it can run other components' code, such as
     * listeners. For the game thread.
     *
     * @return what to give to {@link #resumeChecks}, in a {@code finally} block
     */
    public final boolean suspendChecks() {
        if (unrestricted != null) {
            return false;
        }
        unrestricted = Thread.currentThread();
        return true;
    }

    /** Undoes {@link #suspendChecks}. */
    public final void resumeChecks(boolean suspended) {
        if (suspended) {
            unrestricted = null;
        }
    }
}
