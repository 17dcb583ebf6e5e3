package dev.detent.engine.pacing;

import java.util.function.Consumer;

/** The real time that no frame has covered yet. It decides how many fixed frames come before each presentation. */
public final class FrameBacklog {
    /** One long hitch is no news, so the warning waits for this many presentations in a row that drop time. */
    private static final int DROPS_TO_WARN = 3;

    private final long maxCatchUp;
    private final Consumer<String> warnings;
    private long nanos;
    private long droppedNanos;
    private int dropsInARow;
    private boolean warned;

    /** Of the time between two presentations, at most {@code maxCatchUp} is simulated. */
    public FrameBacklog(long maxCatchUp, Consumer<String> warnings) {
        this.maxCatchUp = maxCatchUp;
        this.warnings = warnings;
    }

    /**
     * Adds the real time since the last presentation. Without the limit, slow frames would make ever more frames due.
     */
    public void add(long elapsedNanos, double speed) {
        long taken = Math.min(elapsedNanos, maxCatchUp);
        nanos += (long) (taken * speed);
        boolean drops = taken < elapsedNanos && speed > 0;
        droppedNanos += drops ? elapsedNanos - taken : 0;
        dropsInARow = drops ? dropsInARow + 1 : 0;
        if (dropsInARow == DROPS_TO_WARN && !warned) {
            warned = true;
            warnings.accept("frames and drawing take longer than the time that they cover, so the game runs slow;"
                    + " further dropped time is only counted");
        }
    }

    /** Whether a frame of a length is due. */
    public boolean covers(long deltaNanos) {
        return nanos >= deltaNanos;
    }

    /** Takes the time of a frame that is due. */
    public void take(long deltaNanos) {
        nanos -= deltaNanos;
    }

    /** How much has passed of the time of a frame that is not due yet, from 0 to 1. */
    public float fractionOf(long deltaNanos) {
        return (float) ((double) nanos / deltaNanos);
    }

    /** Forgets the frames that are due and will not be run. */
    public void dropWholeFrames(long deltaNanos) {
        nanos = deltaNanos == 0 ? 0 : nanos % deltaNanos;
    }

    /** The real time that was over the limit so far. */
    public long droppedNanos() {
        return droppedNanos;
    }
}
