package dev.detent.tick.scheduler.time;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;

/** One of the three clocks, which advances once at the start of each frame. */
public final class FrameClock {
    private long now;
    private long advance;
    private long frames;
    private boolean running;

    void advance(long nanos, boolean runs) {
        long before = now;
        now = SaturatingNanos.plus(now, runs ? nanos : 0);
        advance = now - before;
        running = runs;
        frames += runs ? 1 : 0;
    }

    /** The time after this frame's advance. */
    public long now() {
        return now;
    }

    /** How far it advanced at this frame's start. */
    public long advance() {
        return advance;
    }

    /** The number of frames in which it was not paused. */
    public long frames() {
        return frames;
    }

    /** Whether it is not paused in this frame. */
    public boolean isRunning() {
        return running;
    }

    void visitState(String name, StateVisitor visitor) {
        visitor.enter(name);
        visitor.number("now", now);
        visitor.number("advance", advance);
        visitor.number("frames", frames);
        visitor.flag("running", running);
        visitor.leave();
    }

    void save(SaveWriter out) {
        out.number("now", now);
        out.number("advance", advance);
        out.number("frames", frames);
        out.flag("running", running);
    }

    void load(SaveReader in, long frame) {
        now = in.whole("now", 0, Long.MAX_VALUE);
        advance = in.whole("advance", 0, now);
        frames = in.whole("frames", 0, frame);
        running = in.flag("running");
    }
}
