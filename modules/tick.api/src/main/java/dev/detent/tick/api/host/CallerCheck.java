package dev.detent.tick.api.host;

import dev.detent.tick.TickContext;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells what the calling thread may do. It is a class, not an interface, so that the test which every access to an
 * actor makes is a single comparison. Safe on any thread.
 */
public abstract class CallerCheck {
    /**
     * The game thread, or null while that thread is in an any-thread function, a {@link #declaredCall} or a
     * presentation. No other thread equals either value, so other threads may read a stale one.
     */
    protected @Nullable Thread unrestricted = Thread.currentThread();

    /** The check of the scheduler whose presentation is running, if one is. */
    protected @Nullable CallerCheck presenter;

    private @Nullable Consumer<@Nullable Object> callObserver;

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

    /** Refuses every change to the simulation until {@link #endPresentation}, while another scheduler runs. */
    public final void startPresentation(CallerCheck presenting) {
        presenter = presenting;
        unrestricted = null;
    }

    /** Undoes {@link #startPresentation}. For the game thread. */
    public final void endPresentation() {
        presenter = null;
        unrestricted = Thread.currentThread();
    }

    /** Whether a presentation is running. */
    public final boolean isPresenting() {
        return presenter != null;
    }

    /** Throws during a presentation. Call it before any change to the simulation's state. */
    public final void requireSimulation(String call) {
        if (presenter != null) {
            throw new IllegalStateException(call + " would change the game, which a presentation must not do."
                    + " Do it in a tick function, or send a command through InputFeed.");
        }
    }

    /** Throws unless the caller is the game thread, outside a presentation. */
    public final void requireChange(String call) {
        if (!isUnrestricted()) {
            requireSimulation(call);
            requireGameThread(call);
        }
    }

    /** The name of the function or timer that the game thread is running; empty if it is running neither. */
    public abstract String callerName();

    /** Sets who is told of each {@link #noteCall}. Tick functions are noted only by a scheduler that observes ticks. */
    public final void observeCalls(@Nullable Consumer<@Nullable Object> observer) {
        callObserver = observer;
    }

    /** Notes that the game thread is about to run the code that is named by {@code toString}, or else the SDK's own. */
    public final void noteCall(@Nullable Object code) {
        if (callObserver != null) {
            callObserver.accept(code);
        }
    }
}
