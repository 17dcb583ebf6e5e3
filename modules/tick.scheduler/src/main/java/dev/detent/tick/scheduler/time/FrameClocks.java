package dev.detent.tick.scheduler.time;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;

/** The three clocks and the frame counter. Pause, dilation and mode are read at a frame's start, and hold for it. */
public final class FrameClocks {
    /** A timing wheel that counts frames reaches twice as far. */
    private static final long MAX_SAVED_FRAME = 1L << 47;

    private final FrameClock[] clocks = {new FrameClock(), new FrameClock(), new FrameClock()};
    private final TimeDilation dilation = new TimeDilation();
    private final long maxDelta;
    private boolean paused;
    private FrameMode nextMode = FrameMode.ALL;
    private FrameMode mode = FrameMode.ALL;
    private long frame;
    private long droppedNanos;

    /** The GAME and UNPAUSED clocks advance by at most {@code maxDelta} in a frame, before dilation. */
    public FrameClocks(long maxDelta) {
        this.maxDelta = maxDelta;
    }

    /** Counts a frame, before its clocks advance. */
    public void nextFrame() {
        frame++;
    }

    public void advance(long realDelta) {
        mode = nextMode;
        droppedNanos = Math.max(0, realDelta - maxDelta);
        long dilated = dilation.scale(Math.min(realDelta, maxDelta));
        get(TickClock.REAL).advance(realDelta, true);
        get(TickClock.UNPAUSED).advance(dilated, true);
        get(TickClock.GAME).advance(dilated, !paused && mode != FrameMode.PAUSED);
    }

    /** Whether this frame runs the functions on a clock, given whether they opted in to viewport frames. */
    public boolean runs(FrameClock clock, boolean inViewports) {
        return clock.isRunning() && mode != FrameMode.TIME_ONLY && (inViewports || mode != FrameMode.VIEWPORTS_ONLY);
    }

    public FrameClock get(TickClock clock) {
        return clocks[clock.ordinal()];
    }

    public long frame() {
        return frame;
    }

    /** How much of the latest frame's delta was over the cap. */
    public long droppedNanos() {
        return droppedNanos;
    }

    /** The dilation of the frames to come. */
    public TimeDilation dilation() {
        return dilation;
    }

    /** Whether the frames to come are paused. */
    public boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** The mode of the frames to come. */
    public FrameMode nextMode() {
        return nextMode;
    }

    public void setNextMode(FrameMode mode) {
        nextMode = mode;
    }

    public void visitState(StateVisitor visitor) {
        visitor.enter("clocks");
        visitor.number("frame", frame);
        visitor.flag("paused", paused);
        visitor.text("mode", nextMode.name());
        dilation.visitState(visitor);
        get(TickClock.REAL).visitState("real", visitor);
        get(TickClock.UNPAUSED).visitState("unpaused", visitor);
        get(TickClock.GAME).visitState("game", visitor);
        visitor.leave();
    }

    public void save(SaveWriter out) {
        out.number("frame", frame);
        out.flag("paused", paused);
        out.constant("mode", nextMode);
        out.section("dilation", dilation::save);
        for (TickClock clock : TickClock.values()) {
            out.section(clock.name(), get(clock)::save);
        }
    }

    public void load(SaveReader in) {
        frame = in.whole("frame", 0, MAX_SAVED_FRAME);
        paused = in.flag("paused");
        nextMode = in.constant("mode", FrameMode.class);
        dilation.load(in.section("dilation"));
        for (TickClock clock : TickClock.values()) {
            get(clock).load(in.section(clock.name()), frame);
        }
    }
}
