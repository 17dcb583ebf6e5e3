package dev.detent.tick.scheduler.call;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.api.host.DeclaredCall;
import dev.detent.tick.api.host.TickSource;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls tick functions on one thread, and is the {@link TickContext} that they receive. */
public final class ThreadTickContext implements TickContext, DeclaredCall {
    /** Loaded now, since even naming a class for the first time takes memory. */
    private static final Class<?> OUT_OF_MEMORY = OutOfMemoryError.class;

    private static final int PREFETCHED_CALLS = 128;

    /** The position in the call list that the hot loop has reached. */
    int position;

    private final FrameClocks clocks;
    private final List<DeferredChange> changes = new ArrayList<>();
    private final ProfilerProbe probe;
    private final @Nullable TickCallProfiler profiler;

    /** Shared by all of a scheduler's contexts. Setting it allocates nothing, unlike recording the failure. */
    private final AtomicReference<@Nullable TickHandle> outOfMemoryIn;

    /** Set for the game thread's two contexts, which tell it when their calls begin and end. */
    @Nullable
    GameThreadGuard guard;

    private @Nullable TickCallList calls;
    private long deltaNanos;
    private float deltaSeconds;
    private long callCount;

    @SuppressWarnings("UnusedVariable") // See TickCallList.prefetch.
    private int prefetched;

    /** A scheduler's first context, for the thread that owns the probe. */
    public ThreadTickContext(FrameClocks clocks, ProfilerProbe probe) {
        this(clocks, probe, new AtomicReference<>());
    }

    private ThreadTickContext(
            FrameClocks clocks, ProfilerProbe probe, AtomicReference<@Nullable TickHandle> outOfMemoryIn) {
        this.outOfMemoryIn = outOfMemoryIn;
        this.clocks = clocks;
        this.probe = probe;
        profiler = probe.isOn() ? new TickCallProfiler(this, probe) : null;
    }

    /** Another context of the same scheduler, for the thread that owns the probe. */
    public ThreadTickContext newSibling(ProfilerProbe itsProbe) {
        return new ThreadTickContext(clocks, itsProbe, outOfMemoryIn);
    }

    /** The first function of the latest frame that ran out of memory, on any of the scheduler's threads. */
    public @Nullable TickHandle outOfMemoryIn() {
        return outOfMemoryIn.get();
    }

    /** Clears {@link #outOfMemoryIn}, at the start of a frame. */
    public void forgetOutOfMemory() {
        outOfMemoryIn.set(null);
    }

    /** The probe of its thread. */
    public ProfilerProbe probe() {
        return probe;
    }

    /** Makes the calls in a range of positions. An exception is kept for the barrier, and the other calls go on. */
    public void run(TickCallList callList, int from, int to) {
        if (callList.contextLoader == null) {
            timeOrCall(callList, from, to);
            return;
        }
        ClassLoader previous = ContextLoader.switchTo(callList.contextLoader);
        try {
            timeOrCall(callList, from, to);
        } finally {
            ContextLoader.leave(previous);
        }
    }

    private void timeOrCall(TickCallList callList, int from, int to) {
        if (profiler == null) {
            call(callList, from, to);
        } else {
            profiler.run(callList, from, to);
        }
    }

    /** Tells the profiler that batches will be interleaved, a slice at a time, until {@link #endInterleaving}. */
    public void startInterleaving() {
        if (profiler != null) {
            profiler.startInterleaving();
        }
    }

    /** Tells the profiler that the interleaved batches are finished. */
    public void endInterleaving() {
        if (profiler != null) {
            profiler.endInterleaving();
        }
    }

    /** Makes calls for the {@link TickCallProfiler}, and returns how many were not cancelled. */
    int callAndCount(TickCallList callList, int from, int to) {
        long before = callCount;
        call(callList, from, to);
        return (int) (callCount - before);
    }

    /** Shows the coming call to an observer, which is not held to the declaration of a game-thread function. */
    void showTo(Consumer<TickContext> observer) {
        if (guard != null) {
            guard.noteCall(self());
        }
        GameThreadGuard lifted =
                guard != null && guard.gameThreadContext() == this && guard.suspendChecks() ? guard : null;
        try {
            observer.accept(this);
        } finally {
            if (lifted != null) {
                lifted.resumeChecks(true);
            }
        }
    }

    private void call(TickCallList callList, int from, int to) {
        calls = callList;
        GameThreadGuard restricted = guard != null && guard.restrictFor(this, callList) ? guard : null;
        try {
            Object[] actors = callList.actors;
            if (actors == null) {
                callEach(callList, from, to);
                return;
            }
            for (int first = from; first < to; first += PREFETCHED_CALLS) {
                int end = Math.min(to, first + PREFETCHED_CALLS);
                prefetched += callList.prefetch(actors, first, end);
                callEach(callList, first, end);
            }
        } finally {
            // Recording a failure can itself run out of heap or stack.
            calls = null;
            if (restricted != null) {
                restricted.suspendChecks();
            }
        }
    }

    private void callEach(TickCallList callList, int from, int to) {
        TickLoop loop = callList.loop.loop();
        int next = from;
        while (next < to) {
            position = next;
            try {
                setDelta(callList.delta);
                int cancelled = callList.listed
                        ? loop.callListed(callList, this, next, to)
                        : loop.callAll(callList.functions, this, next, to);
                callCount += to - next - cancelled;
                break;
            } catch (Throwable failure) {
                if (OUT_OF_MEMORY.isInstance(failure) && outOfMemoryIn.get() == null) {
                    outOfMemoryIn.set(callList.handleAt(position));
                }
                leaveForBarrier(null, failure);
                callCount += callsIn(callList, next, position) + 1;
                next = position + 1;
            }
        }
    }

    /** Continues a game-thread call list from where it stopped, to its end. */
    public void runRest(TickCallList callList) {
        runUpTo(callList, callList.count);
    }

    /** Continues a game-thread call list for a number of calls. Holes do not count, since they depend on history. */
    public void runNext(TickCallList callList, int count) {
        long goal = callCount + count;
        while (callCount < goal && callList.finishedPositions < callList.count) {
            if (callList.functionAt(callList.finishedPositions) == null) {
                callList.finishedPositions++;
            } else {
                runUpTo(callList, (int) Math.min(callList.count, callList.finishedPositions + goal - callCount));
            }
        }
    }

    /** Makes the moves that the functions of a parallel batch have staged, in the order of their calls (rule A4). */
    public void commitMoves(TickCallList callList, GameThreadGuard callers) {
        for (int at = 0; at < callList.count; at++) {
            if (callList.functionAt(at) != null) {
                CalledFunction function = callList.handleAt(at);
                callers.setCaller(function);
                try {
                    function.source().commitMove();
                } catch (Throwable failure) {
                    changes.add(new DeferredChange(callList.barrier, callList.serial, at, function, null, failure));
                }
            }
        }
        callers.setCaller(null);
    }

    /** The deferred actions and failures of this thread's calls. The caller empties the list. */
    public List<DeferredChange> changes() {
        return changes;
    }

    /** The number of calls that it has made since this was last asked. */
    public long takeCallCount() {
        long count = callCount;
        callCount = 0;
        return count;
    }

    public boolean isCalling() {
        return calls != null;
    }

    /** The function being called, if any. Any thread may ask, but the answer is reliable only for a long call. */
    public @Nullable TickHandle peekFunction() {
        TickCallList callList = calls;
        return callList == null ? null : callList.peekHandle(position);
    }

    /** Whether the game thread has started the call at a position of a list. */
    public boolean hasReached(TickCallList callList, int earlier) {
        return calls == callList ? earlier <= position : earlier < callList.finishedPositions;
    }

    @Override
    public long frame() {
        return clocks.frame();
    }

    @Override
    public long deltaNanos() {
        return deltaNanos;
    }

    @Override
    public float deltaSeconds() {
        return deltaSeconds;
    }

    @Override
    public long missedPeriods() {
        TickCallList callList = currentCalls();
        return callList.listed ? callList.listedMissed[position] : 0;
    }

    @Override
    public TickGroup group() {
        return currentCalls().group;
    }

    @Override
    public TickHandle self() {
        return currentCalls().handleAt(position);
    }

    @Override
    public void defer(Runnable action) {
        leaveForBarrier(requireNonNull(action, "action"), null);
    }

    @Override
    public TickAccess access() {
        return requireNonNull(currentCalls().access);
    }

    @Override
    public TickSource source() {
        return currentCalls().handleAt(position).source();
    }

    @Override
    public IllegalStateException undeclared(String call, String declaration) {
        return new IllegalStateException(
                '"' + self().name() + "\" called " + call + ", but its TickAccess lacks " + declaration + ".");
    }

    boolean isInDeclaredCall() {
        return calls != null && calls.access != null;
    }

    void setDelta(long nanos) {
        deltaNanos = nanos;
        deltaSeconds = (float) (nanos * 1e-9);
    }

    private void runUpTo(TickCallList callList, int to) {
        if (callList.finishedPositions < to) {
            run(callList, callList.finishedPositions, to);
            callList.finishedPositions = to;
        }
    }

    private void leaveForBarrier(@Nullable Runnable action, @Nullable Throwable failure) {
        TickCallList callList = currentCalls();
        changes.add(new DeferredChange(
                callList.barrier, callList.serial, position, callList.handleAt(position), action, failure));
    }

    private TickCallList currentCalls() {
        if (calls == null) {
            throw new IllegalStateException("A TickContext is valid only during the call that it is given to.");
        }
        return calls;
    }

    private static int callsIn(TickCallList callList, int from, int to) {
        int count = 0;
        for (int position = from; position < to; position++) {
            count += callList.functionAt(position) == null ? 0 : 1;
        }
        return count;
    }
}
