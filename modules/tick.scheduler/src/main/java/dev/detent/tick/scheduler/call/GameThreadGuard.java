package dev.detent.tick.scheduler.call;

import dev.detent.tick.PresentationOnly;
import dev.detent.tick.TickAccess;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.host.DeclaredCall;
import dev.detent.tick.scheduler.access.AccessConflicts;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks which thread is calling. Other modules use it through {@code TickControl.requireGameThread}.
 *
 * <p>There are three kinds of caller. The game thread's changes apply at once. The changes of an any-thread or
 * parallel function wait for its barrier (rule C5), even when the game thread happens to run it. Any other thread is
 * refused (rule C6).
 */
public final class GameThreadGuard extends CallerCheck {
    private final Thread gameThread = Thread.currentThread();
    private final ThreadTickContext gameThreadContext;
    private final ThreadTickContext helpingContext;
    private final boolean checksAccess;
    private @Nullable Object caller;

    /** Makes the calling thread the game thread. {@code checksAccess} holds its functions to their declarations too. */
    public GameThreadGuard(FrameClocks clocks, ProfilerProbe probe, boolean checksAccess) {
        this.checksAccess = checksAccess;
        gameThreadContext = new ThreadTickContext(clocks, probe);
        helpingContext = gameThreadContext.newSibling(probe);
        gameThreadContext.guard = this;
        helpingContext.guard = this;
    }

    /** The context of game-thread functions. */
    public ThreadTickContext gameThreadContext() {
        return gameThreadContext;
    }

    /** The context of any-thread functions that run on the game thread. */
    public ThreadTickContext helpingContext() {
        return helpingContext;
    }

    @Override
    public boolean isGameThread() {
        return isUnrestricted()
                || (Thread.currentThread() == gameThread
                        && !helpingContext.isCalling()
                        && (presenter == null || presenter.isGameThread()));
    }

    @Override
    public @Nullable DeclaredCall declaredCall() {
        if (isUnrestricted()) {
            return null;
        }
        ThreadTickContext context = isGameThread() ? gameThreadContext : anyThreadContext();
        return context != null && context.isInDeclaredCall() ? context : null;
    }

    /** See {@code TickControl.requireRead}. */
    public void requireRead(Class<?> type, String call) {
        DeclaredCall declared = declaredCall();
        if (declared == null) {
            requireGameThread(call);
        } else if (!AccessConflicts.overlaps(declared.access().readTypes(), type)
                && !mayChange(declared.access(), type)) {
            throw declared.undeclared(call, "reads(" + type.getSimpleName() + ".class)");
        }
    }

    /** See {@code TickControl.requireWrite}. */
    public void requireWrite(Class<?> type, String call) {
        if (isPresenting() && !type.isAnnotationPresent(PresentationOnly.class)) {
            requireSimulation(call);
        }
        requireGameThread(call);
        DeclaredCall declared = declaredCall();
        if (declared != null && !mayChange(declared.access(), type)) {
            throw declared.undeclared(call, "writes(" + type.getSimpleName() + ".class)");
        }
    }

    @Override
    public @Nullable ThreadTickContext anyThreadContext() {
        Thread thread = Thread.currentThread();
        if (thread == gameThread) {
            return helpingContext.isCalling() ? helpingContext : null;
        }
        return thread instanceof TickWorkerThread worker && worker.guard == this ? worker.context : null;
    }

    /** Makes a change at once, or at the barrier of the any-thread function that asks for it. */
    public void applyOrDefer(Runnable change) {
        requireSimulation("Changing the clocks, a timer or a tick function");
        if (isGameThread()) {
            change.run();
        } else {
            requireAnyThreadFunction().defer(change);
        }
    }

    @Override
    public void requireGameThread(String call) {
        if (!isGameThread()) {
            throw anyThreadContext() == null
                    ? wrongThreadError(call)
                    : new IllegalStateException(
                            call + " is not safe in " + (declaredCall() == null ? "an any-thread" : "a parallel")
                                    + " function; wrap it in TickContext.defer.");
        }
    }

    /** Refuses threads that are not the scheduler's. */
    public void requireSchedulerThread() {
        if (!isGameThread()) {
            requireAnyThreadFunction();
        }
    }

    /** Records the timer, or the function whose deferred action, the game thread is running; null when that ends. */
    public void setCaller(@Nullable Object functionOrTimer) {
        caller = functionOrTimer;
        noteCall(functionOrTimer);
    }

    /** The function or timer that the game thread is running; null if it is running the host's code. */
    public @Nullable Object currentCaller() {
        return gameThreadContext.isCalling() ? gameThreadContext.self() : caller;
    }

    @Override
    public String callerName() {
        return Objects.toString(currentCaller(), "");
    }

    /** Whether the caller is the simulation's own code, or the host's on the game thread. Any thread may ask. */
    public boolean isSimulationCaller() {
        return Thread.currentThread() == gameThread ? !isPresenting() : anyThreadContext() != null;
    }

    /**
     * Like {@link #currentCaller}, but includes any-thread functions. Any thread may ask, though the answer is reliable
     * only for a long call.
     */
    public @Nullable Object peekCaller() {
        Object function = helpingContext.peekFunction();
        if (function == null) {
            function = gameThreadContext.peekFunction();
        }
        return function != null ? function : caller;
    }

    /** The thread that built the scheduler. */
    public Thread gameThread() {
        return gameThread;
    }

    /** Called as the game thread starts some calls. Returns whether it has restricted what they may do. */
    boolean restrictFor(ThreadTickContext context, TickCallList calls) {
        boolean restricts = context == helpingContext || (checksAccess && calls.access != null);
        resumeChecks(restricts);
        return restricts;
    }

    private static boolean mayChange(TickAccess access, Class<?> type) {
        return AccessConflicts.overlaps(access.writtenTypes(), type)
                || AccessConflicts.overlaps(access.ownTypes(), type);
    }

    private ThreadTickContext requireAnyThreadFunction() {
        ThreadTickContext context = anyThreadContext();
        if (context == null) {
            throw wrongThreadError("The scheduler");
        }
        return context;
    }

    private IllegalStateException wrongThreadError(String called) {
        CallerCheck presenting = presenter;
        if (presenting != null && presenting.anyThreadContext() != null) {
            return new IllegalStateException(
                    called + " is not safe in a presentation function that may run on a worker;"
                            + " only one on the game thread may read the simulation.");
        }
        return new IllegalStateException(called + " is for the game thread, \"" + gameThread.getName()
                + "\", but was called from \"" + Thread.currentThread().getName()
                + "\". Hand the work to TickControl.executor().");
    }
}
