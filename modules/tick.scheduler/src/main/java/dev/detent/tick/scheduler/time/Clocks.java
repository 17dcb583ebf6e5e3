package dev.detent.tick.scheduler.time;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickClock;

/** The three clocks and the frame count. Pause, dilation and mode are taken at a frame's start, and hold through it. */
public final class Clocks {
    private final Clock[] clocks = {new Clock(), new Clock(), new Clock()};
    private final Dilation dilation = new Dilation();
    private final long maxDelta;
    private boolean paused;
    private FrameMode nextMode = FrameMode.ALL;
    private FrameMode mode = FrameMode.ALL;
    private long frame;
    private long clamped;

    /** The GAME and UNPAUSED clocks take at most {@code maxDelta} of a raw delta. */
    public Clocks(long maxDelta) {
        this.maxDelta = maxDelta;
    }

    /** Counts a frame, before its clocks advance. */
    public void nextFrame() {
        frame++;
    }

    /** Advances each clock once. */
    public void advance(long realDelta) {
        mode = nextMode;
        clamped = Math.max(0, realDelta - maxDelta);
        long dilated = dilation.scale(Math.min(realDelta, maxDelta));
        get(TickClock.REAL).advance(realDelta, true);
        get(TickClock.UNPAUSED).advance(dilated, true);
        get(TickClock.GAME).advance(dilated, !paused && mode != FrameMode.PAUSED);
    }

    /** Whether this frame runs what lives on a clock, and did or did not opt in to viewport frames. */
    public boolean runs(Clock clock, boolean inViewports) {
        return clock.isRunning() && mode != FrameMode.TIME_ONLY && (inViewports || mode != FrameMode.VIEWPORTS_ONLY);
    }

    /** One of the clocks. */
    public Clock get(TickClock clock) {
        return clocks[clock.ordinal()];
    }

    /** The number of the latest frame. */
    public long frame() {
        return frame;
    }

    /** How much of the latest frame's delta was over the cap. */
    public long clamped() {
        return clamped;
    }

    /** The dilation of the frames to come. */
    public Dilation dilation() {
        return dilation;
    }

    /** Whether the frames to come are paused. */
    public boolean isPaused() {
        return paused;
    }

    /** Pauses or resumes the frames to come. */
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** The mode of the frames to come. */
    public FrameMode nextMode() {
        return nextMode;
    }

    /** Sets the mode of the frames to come. */
    public void setNextMode(FrameMode mode) {
        nextMode = mode;
    }
}
