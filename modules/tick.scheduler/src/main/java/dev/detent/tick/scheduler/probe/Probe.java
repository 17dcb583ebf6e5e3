package dev.detent.tick.scheduler.probe;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan.Kind;
import org.jspecify.annotations.Nullable;

/** Reports the spans of one thread. With no profiler, its methods return at once and read no clock. */
public final class Probe {
    private final @Nullable Outlet outlet;
    private final SpanFields span;
    private long frameStart;
    private @Nullable TickGroup group;
    private long groupStart;
    private boolean waiting;
    private long waitStart;

    private Probe(@Nullable Outlet outlet, int thread) {
        this.outlet = outlet;
        span = new SpanFields(thread);
        span.end.nanos = now();
    }

    /** The probe of the game thread. */
    public static Probe of(@Nullable TickProfiler profiler) {
        return new Probe(profiler == null ? null : new Outlet(profiler), 0);
    }

    /** A probe with the same profiler, for the worker with a number from 1. Safe on any thread. */
    public Probe forWorker(int number) {
        return new Probe(outlet, number);
    }

    /** Whether there is a profiler. */
    public boolean isOn() {
        return outlet != null;
    }

    /** Whether the profiler wants a span for each call. */
    public boolean timesEachFunction() {
        return outlet != null && outlet.timesEachFunction;
    }

    /** The start of a span that is reported later. */
    public long now() {
        return outlet == null ? 0 : System.nanoTime();
    }

    /** The end of its latest span. */
    public Moment lastEnd() {
        return span.end;
    }

    /** When the next batch became ready, or the wait could end; the board fills it in. */
    public Moment ready() {
        return span.ready;
    }

    /** Starts a frame. */
    public void startFrame(long number) {
        if (outlet != null) {
            outlet.frame = number;
            frameStart = now();
        }
    }

    /** Reports the frame, and returns the first thing that the profiler threw in it. */
    public @Nullable Throwable endFrame(long droppedNanos) {
        if (outlet == null) {
            return null;
        }
        span.droppedNanos = droppedNanos;
        report(Kind.FRAME, "frame", "", "", null, frameStart, now(), 0);
        return outlet.takeFailure();
    }

    /** Starts a group or a wave. */
    public void startGroup(TickGroup started) {
        if (outlet != null) {
            group = started;
            groupStart = now();
        }
    }

    /** Reports the group or wave. */
    public void endGroup() {
        if (group != null) {
            Kind kind = group == TickGroup.NEWLY_SPAWNED ? Kind.WAVE : Kind.GROUP;
            report(kind, group.name(), "", "", group, groupStart, now(), 0);
            group = null;
        }
    }

    /** Notes that the thread is idle, unless it already was. */
    public void startWait() {
        if (outlet != null && !waiting) {
            waiting = true;
            waitStart = now();
        }
    }

    /** Reports the wait, if there was one. */
    public void endWait(String name) {
        if (waiting) {
            waiting = false;
            report(Kind.WAIT, name, "", "", group, waitStart, now(), 0);
        }
    }

    /** Reports work that has just ended, and that is no one class's. */
    public void step(String name, String owner, long start, long calls) {
        if (outlet != null) {
            report(Kind.STEP, name, owner, "", group, start, now(), calls);
        }
    }

    /** Reports a call to a timer or a hook that has just ended. */
    public void called(Kind kind, String name, String owner, Object code, long start) {
        if (outlet != null) {
            long end = now();
            report(kind, name, owner, Names.inFull(code), group, start, end, 1);
        }
    }

    /** Reports any span. */
    public void report(
            Kind kind,
            String name,
            String owner,
            String className,
            @Nullable TickGroup startGroup,
            long start,
            long end,
            long calls) {
        if (outlet != null) {
            span.kind = kind;
            span.name = name;
            span.owner = owner;
            span.className = className;
            span.group = startGroup;
            span.frame = outlet.frame;
            span.startNanos = start;
            span.end.nanos = end;
            span.calls = calls;
            outlet.send(span);
        }
    }
}
