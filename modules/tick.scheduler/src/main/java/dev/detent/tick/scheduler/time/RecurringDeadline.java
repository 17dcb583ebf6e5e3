package dev.detent.tick.scheduler.time;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;

/**
 * A repeating deadline that never drifts. The deadlines of a rate are computed from an origin, so rounding errors do
 * not add up. Its whole state is two longs, so that many series can be stored in an array and loaded into one instance
 * in turn.
 */
public final class RecurringDeadline {
    private static final long COUNTS_FRAMES = 1L << 62;
    private static final long IS_RATE = 1L << 63;
    private static final int PHASE_SHIFT = 30;
    private static final long RATE_MASK = (1L << PHASE_SHIFT) - 1;

    private long deadline;

    /**
     * One of: nanoseconds; COUNTS_FRAMES and a number of frames; or IS_RATE, which period of its second the deadline
     * ends, and the rate in hertz.
     */
    private long stride;

    /** Starts a series with its first deadline at a time. */
    public RecurringDeadline start(TickPeriod period, long first) {
        return resume(
                first,
                switch (period.unit()) {
                    case NANOS -> Math.min(period.amount(), COUNTS_FRAMES - 1);
                    case FRAMES -> COUNTS_FRAMES | period.amount();
                    case HERTZ -> IS_RATE | period.amount();
                });
    }

    /** Loads a series from what {@link #deadline} and {@link #stride} returned. */
    public RecurringDeadline resume(long savedDeadline, long savedStride) {
        deadline = savedDeadline;
        stride = savedStride;
        return this;
    }

    public long deadline() {
        return deadline;
    }

    /** The rest of its state. */
    public long stride() {
        return stride;
    }

    /** Moves on by one period. */
    public void step() {
        if (stride < 0) {
            moveToPeriod(origin(), phase() + 1);
        } else {
            deadline = SaturatingNanos.plus(deadline, stride & ~COUNTS_FRAMES);
        }
    }

    /**
     * Moves on from a deadline that is due to the first one after now.
     *
     * @return how many further deadlines it passed; a count of frames starts again from now, and misses none
     */
    public long advancePast(long now) {
        if (stride < 0) {
            return advancePastAtRate(now);
        }
        if (stride >= COUNTS_FRAMES) {
            deadline = now + stride - COUNTS_FRAMES;
            return 0;
        }
        long late = now - deadline;
        long missed = late < stride ? 0 : late / stride;
        deadline = SaturatingNanos.plus(deadline + missed * stride, stride);
        return missed;
    }

    /** Writes what a period and a deadline do not say of it. */
    public void savePhase(SaveWriter out) {
        if (stride < 0) {
            out.number("phase", phase());
        }
    }

    /** Moves a series that has been started to a saved deadline. */
    public void loadPhase(long savedDeadline, SaveReader in) {
        deadline = savedDeadline;
        if (stride < 0) {
            stride = IS_RATE | (in.whole("phase", 0, hertz() - 1) << PHASE_SHIFT) | hertz();
        }
    }

    private long advancePastAtRate(long now) {
        long origin = origin();
        long elapsed = now - origin;
        long reached = elapsed / SaturatingNanos.SECOND * hertz()
                + ((elapsed % SaturatingNanos.SECOND + 1) * hertz() - 1) / SaturatingNanos.SECOND;
        long missed = reached - phase();
        moveToPeriod(origin, reached + 1);
        return missed;
    }

    private long hertz() {
        return stride & RATE_MASK;
    }

    private long phase() {
        return (stride >> PHASE_SHIFT) & RATE_MASK;
    }

    private long origin() {
        return deadline - phase() * SaturatingNanos.SECOND / hertz();
    }

    private void moveToPeriod(long origin, long count) {
        deadline = SaturatingNanos.plus(origin, SaturatingNanos.ofPeriods(count, hertz()));
        stride = IS_RATE | ((count % hertz()) << PHASE_SHIFT) | hertz();
    }
}
