package dev.detent.tick.scheduler.probe;

import dev.detent.tick.TickGroup;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan.Kind;
import org.jspecify.annotations.Nullable;

/** Reports one thread's spans to the profiler. With no profiler, its methods return at once and read no clock. */
public final class ProfilerProbe {
    private final @Nullable SharedProfilerSink sink;
    private final ReusableTickSpan span;
    private long frameStart;
    private @Nullable TickGroup group;
    private long groupStart;
    private boolean waiting;
    private long waitStart;

    private ProfilerProbe(@Nullable SharedProfilerSink sink, int thread) {
        this.sink = sink;
        span = new ReusableTickSpan(thread);
        span.end.nanos = now();
    }

    /** The probe of the game thread. */
    public static ProfilerProbe of(@Nullable TickProfiler profiler) {
        return new ProfilerProbe(profiler == null ? null : new SharedProfilerSink(profiler), 0);
    }

    /** A probe with the same profiler, for the worker with a number from 1. Safe on any thread. */
    public ProfilerProbe forWorker(int number) {
        return new ProfilerProbe(sink, number);
    }

    /** Whether there is a profiler. */
    public boolean isOn() {
        return sink != null;
    }

    public boolean timesEachFunction() {
        return sink != null && sink.timesEachFunction;
    }

    /** The start of a span that is reported later. */
    public long now() {
        return sink == null ? 0 : System.nanoTime();
    }

    /** The end of its latest span. */
    public ThreadTimestamp lastEnd() {
        return span.end;
    }

    /** When the next batch became ready, or the wait could end. The job queue fills it in. */
    public ThreadTimestamp ready() {
        return span.ready;
    }

    /** The profiler counts the frames that run, since a restore or a load changes the game's own number. */
    public void startFrame() {
        if (sink != null) {
            sink.frame++;
            frameStart = now();
        }
    }

    /** Reports the frame, and returns the first thing that the profiler threw in it. */
    public @Nullable Throwable endFrame(long droppedNanos) {
        if (sink == null) {
            return null;
        }
        span.droppedNanos = droppedNanos;
        report(Kind.FRAME, "frame", "", "", null, frameStart, now(), 0);
        return sink.takeFailure();
    }

    /** Starts a group or a wave. */
    public void startGroup(TickGroup started) {
        if (sink != null) {
            group = started;
            groupStart = now();
        }
    }

    public void endGroup() {
        if (group != null) {
            Kind kind = group == TickGroup.NEWLY_SPAWNED ? Kind.WAVE : Kind.GROUP;
            report(kind, group.name(), "", "", group, groupStart, now(), 0);
            group = null;
        }
    }

    /** Notes that the thread is idle, unless it already was. */
    public void startWait() {
        if (sink != null && !waiting) {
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

    /** Reports a step that has just ended and that belongs to no single class. */
    public void step(String name, String owner, long start, long calls) {
        if (sink != null) {
            report(Kind.STEP, name, owner, "", group, start, now(), calls);
        }
    }

    /** Reports a call to a timer or a hook that has just ended. */
    public void called(Kind kind, String name, String owner, Object code, long start) {
        if (sink != null) {
            long end = now();
            report(kind, name, owner, ClassDisplayNames.fullName(code), group, start, end, 1);
        }
    }

    public void report(
            Kind kind,
            String name,
            String owner,
            String className,
            @Nullable TickGroup startGroup,
            long start,
            long end,
            long calls) {
        if (sink != null) {
            span.kind = kind;
            span.name = name;
            span.owner = owner;
            span.className = className;
            span.group = startGroup;
            span.frame = sink.frame;
            span.startNanos = start;
            span.end.nanos = end;
            span.calls = calls;
            sink.send(span);
        }
    }
}
