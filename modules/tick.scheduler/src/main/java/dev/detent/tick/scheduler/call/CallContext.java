package dev.detent.tick.scheduler.call;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.scheduler.probe.Probe;
import dev.detent.tick.scheduler.time.Clocks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Makes calls on one thread, and is the context that they see. */
public final class CallContext implements TickContext {
    /** Loaded now, since even naming a class for the first time takes memory. */
    private static final Class<?> OUT_OF_MEMORY = OutOfMemoryError.class;

    /** Where the hot loop is. */
    int position;

    private final Clocks clocks;
    private final List<Change> changes = new ArrayList<>();
    private final Probe probe;
    private final @Nullable CallTimer timer;

    /** Shared by a scheduler's contexts. Setting it takes no memory, unlike recording the failure. */
    private final AtomicReference<@Nullable TickHandle> outOfMemoryIn;

    private @Nullable Calls calls;
    private long deltaNanos;
    private float deltaSeconds;
    private long callCount;

    /** A context for the frames of these clocks, on the thread of this probe. */
    public CallContext(Clocks clocks, Probe probe) {
        this(clocks, probe, new AtomicReference<>());
    }

    private CallContext(Clocks clocks, Probe probe, AtomicReference<@Nullable TickHandle> outOfMemoryIn) {
        this.outOfMemoryIn = outOfMemoryIn;
        this.clocks = clocks;
        this.probe = probe;
        timer = probe.isOn() ? new CallTimer(this, probe) : null;
    }

    /** Another context of the same scheduler, on the thread of this probe. */
    public CallContext another(Probe its) {
        return new CallContext(clocks, its, outOfMemoryIn);
    }

    /** The first function to run out of memory in any of the scheduler's contexts, since that was last forgotten. */
    public @Nullable TickHandle outOfMemoryIn() {
        return outOfMemoryIn.get();
    }

    /** For the start of a frame. */
    public void forgetOutOfMemory() {
        outOfMemoryIn.set(null);
    }

    /** The probe of its thread. */
    public Probe probe() {
        return probe;
    }

    /** Makes the calls at some positions. What one throws is left for its barrier, and the others go on. */
    public void run(Calls run, int from, int to) {
        if (run.contextLoader == null) {
            timeOrCall(run, from, to);
            return;
        }
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        thread.setContextClassLoader(run.contextLoader);
        try {
            timeOrCall(run, from, to);
        } finally {
            thread.setContextClassLoader(previous);
        }
    }

    private void timeOrCall(Calls run, int from, int to) {
        if (timer == null) {
            call(run, from, to);
        } else {
            timer.run(run, from, to);
        }
    }

    /** Says that the runs from here to {@link #endTurns} take turns, a slice at a time. */
    public void startTurns() {
        if (timer != null) {
            timer.startTurns();
        }
    }

    /** Says that the runs which took turns are finished. */
    public void endTurns() {
        if (timer != null) {
            timer.endTurns();
        }
    }

    /** Makes calls for its timer, and returns how many were not cancelled. */
    int callAndCount(Calls run, int from, int to) {
        long before = callCount;
        call(run, from, to);
        return (int) (callCount - before);
    }

    private void call(Calls run, int from, int to) {
        calls = run;
        try {
            callEach(run, from, to);
        } finally {
            // Recording a failure can itself run out of heap or stack.
            calls = null;
        }
    }

    private void callEach(Calls run, int from, int to) {
        TickLoop loop = run.loop.loop();
        int next = from;
        while (next < to) {
            position = next;
            try {
                setDelta(run.delta);
                int cancelled =
                        run.listed ? loop.callListed(run, this, next, to) : loop.callAll(run.functions, this, next, to);
                callCount += to - next - cancelled;
                break;
            } catch (Throwable failure) {
                if (OUT_OF_MEMORY.isInstance(failure) && outOfMemoryIn.get() == null) {
                    outOfMemoryIn.set(run.handleAt(position));
                }
                leave(null, failure);
                callCount += callsIn(run, next, position) + 1;
                next = position + 1;
            }
        }
    }

    /** Goes on with a run that no other thread shares, up to a position. */
    public void runUpTo(Calls run, int to) {
        if (run.reached < to) {
            run(run, run.reached, to);
            run.reached = to;
        }
    }

    /** What its calls have left for their barriers; the caller empties it. */
    public List<Change> changes() {
        return changes;
    }

    /** The number of calls that it has made since this was last asked. */
    public long takeCallCount() {
        long count = callCount;
        callCount = 0;
        return count;
    }

    /** Whether a call is under way. */
    public boolean isCalling() {
        return calls != null;
    }

    /**
     * The function that is being called, if any. Any thread may ask; the answer is right if that call is a long one.
     */
    public @Nullable TickHandle peekFunction() {
        Calls run = calls;
        return run == null ? null : run.peekHandle(position);
    }

    /** Whether it has started the call at a position of a run that it makes with {@link #runUpTo}. */
    public boolean hasReached(Calls run, int earlier) {
        return calls == run ? earlier <= position : earlier < run.reached;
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
        Calls run = current();
        return run.listed ? run.listedMissed[position] : 0;
    }

    @Override
    public TickGroup group() {
        return current().group;
    }

    @Override
    public TickHandle self() {
        return current().handleAt(position);
    }

    @Override
    public void defer(Runnable action) {
        leave(requireNonNull(action, "action"), null);
    }

    void setDelta(long nanos) {
        deltaNanos = nanos;
        deltaSeconds = (float) (nanos * 1e-9);
    }

    private void leave(@Nullable Runnable action, @Nullable Throwable failure) {
        Calls run = current();
        changes.add(new Change(run.barrier, run.serial, position, run.handleAt(position), action, failure));
    }

    private Calls current() {
        if (calls == null) {
            throw new IllegalStateException("A TickContext is valid only during the call that it is given to.");
        }
        return calls;
    }

    private static int callsIn(Calls run, int from, int to) {
        int count = 0;
        for (int position = from; position < to; position++) {
            count += run.functionAt(position) == null ? 0 : 1;
        }
        return count;
    }
}
