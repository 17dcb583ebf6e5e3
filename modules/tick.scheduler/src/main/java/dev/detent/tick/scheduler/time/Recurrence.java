package dev.detent.tick.scheduler.time;

/**
 * A series of exact deadlines. A rate's are worked out from an origin, so a rounded step is never summed. Its whole
 * state is two longs, so that very many series can live in an array and take turns in one instance.
 */
public final class Recurrence {
    private static final long COUNTS_FRAMES = 1L << 62;
    private static final long IS_RATE = 1L << 63;
    private static final int PHASE_SHIFT = 30;
    private static final long RATE_MASK = (1L << PHASE_SHIFT) - 1;

    private long deadline;

    /** Nanoseconds; or a flag and frames; or a flag, which period of its second the deadline ends, and hertz. */
    private long stride;

    /** Starts a series with its first deadline at a time. */
    public Recurrence start(Period period, long first) {
        return resume(
                first,
                switch (period.unit()) {
                    case NANOS -> Math.min(period.amount(), COUNTS_FRAMES - 1);
                    case FRAMES -> COUNTS_FRAMES | period.amount();
                    case HERTZ -> IS_RATE | period.amount();
                });
    }

    /** Takes up a series from what {@link #deadline} and {@link #stride} returned. */
    public Recurrence resume(long savedDeadline, long savedStride) {
        deadline = savedDeadline;
        stride = savedStride;
        return this;
    }

    /** The next deadline. */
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
            deadline = Nanos.plus(deadline, stride & ~COUNTS_FRAMES);
        }
    }

    /**
     * Moves on from a deadline that is due to the first one after now.
     *
     * @return how many further deadlines it passed; a count of frames starts again from now, and misses none
     */
    public long pass(long now) {
        if (stride < 0) {
            return passAtRate(now);
        }
        if (stride >= COUNTS_FRAMES) {
            deadline = now + stride - COUNTS_FRAMES;
            return 0;
        }
        long late = now - deadline;
        long missed = late < stride ? 0 : late / stride;
        deadline = Nanos.plus(deadline + missed * stride, stride);
        return missed;
    }

    private long passAtRate(long now) {
        long origin = origin();
        long elapsed = now - origin;
        long reached = elapsed / Nanos.SECOND * hertz() + ((elapsed % Nanos.SECOND + 1) * hertz() - 1) / Nanos.SECOND;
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
        return deadline - phase() * Nanos.SECOND / hertz();
    }

    private void moveToPeriod(long origin, long count) {
        deadline = Nanos.plus(origin, Nanos.ofPeriods(count, hertz()));
        stride = IS_RATE | ((count % hertz()) << PHASE_SHIFT) | hertz();
    }
}
