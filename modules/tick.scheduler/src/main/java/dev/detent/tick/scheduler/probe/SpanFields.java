package dev.detent.tick.scheduler.probe;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpan;
import org.jspecify.annotations.Nullable;

/** The one span of a thread, which is filled in anew for each report. */
final class SpanFields implements TickSpan {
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
    final Moment end = new Moment();
    final Moment ready = new Moment();

    SpanFields(int thread) {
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
