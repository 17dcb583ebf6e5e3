package dev.detent.tick.scheduler.probe;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpan;
import org.jspecify.annotations.Nullable;

/** A thread's one span object, which is filled in again for each report so that profiling allocates nothing. */
final class ReusableTickSpan implements TickSpan {
    Kind kind = Kind.STEP;
    String name = "";
    String owner = "";
    String className = "";

    @Nullable
    TickGroup group;

    long frame;
    long startNanos;
    long calls;
    long droppedNanos;
    final ThreadTimestamp end = new ThreadTimestamp();
    final ThreadTimestamp ready = new ThreadTimestamp();

    ReusableTickSpan(int thread) {
        end.thread = thread;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String owner() {
        return owner;
    }

    @Override
    public String className() {
        return className;
    }

    @Override
    public @Nullable TickGroup group() {
        return group;
    }

    @Override
    public long frame() {
        return frame;
    }

    @Override
    public int thread() {
        return end.thread;
    }

    @Override
    public long startNanos() {
        return startNanos;
    }

    @Override
    public long endNanos() {
        return end.nanos;
    }

    @Override
    public long calls() {
        return calls;
    }

    @Override
    public long readyNanos() {
        return hasWaited() ? ready.nanos : startNanos;
    }

    @Override
    public int readyThread() {
        return hasWaited() ? ready.thread : 0;
    }

    @Override
    public long droppedNanos() {
        return kind == Kind.FRAME ? droppedNanos : 0;
    }

    private boolean hasWaited() {
        return kind == Kind.WAIT || thread() != 0;
    }
}
