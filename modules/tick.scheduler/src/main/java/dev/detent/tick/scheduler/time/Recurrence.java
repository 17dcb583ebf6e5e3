package dev.detent.tick.scheduler.time;

/** A series of exact deadlines. A rate's are worked out from an origin, so a rounded step is never summed. */
public class Recurrence {
    private final Period.Unit unit;
    private final long amount;
    private long deadline;

    /** For a rate: which period of its second the deadline ends. */
    private int phase;

    /** Starts with a deadline at time zero. */
    public Recurrence(Period period) {
        unit = period.unit();
        amount = period.amount();
    }

    /** Starts the series again, with its first deadline at a time. */
    public final void restartAt(long time) {
        deadline = time;
        phase = 0;
    }

    /** The next deadline. */
    public final long deadline() {
        return deadline;
    }

    /** Whether its times are frame counts. */
    public final boolean countsFrames() {
        return unit == Period.Unit.FRAMES;
    }

    /** Moves on by one period. */
    public final void step() {
        if (unit == Period.Unit.HERTZ) {
            moveToPeriod(origin(), phase + 1L);
        } else {
            deadline = Nanos.plus(deadline, amount);
        }
    }

    /**
     * Moves on from a deadline that is due to the first one after now.
     *
     * @return how many further deadlines it passed
     */
    public final long pass(long now) {
        if (unit == Period.Unit.HERTZ) {
            return passAtRate(now);
        }
        if (unit == Period.Unit.FRAMES) {
            deadline = now + amount;
            return 0;
        }
        long late = now - deadline;
        long missed = late < amount ? 0 : late / amount;
        deadline = Nanos.plus(deadline + missed * amount, amount);
        return missed;
    }

    private long passAtRate(long now) {
        long origin = origin();
        long elapsed = now - origin;
        long reached = elapsed / Nanos.SECOND * amount + ((elapsed % Nanos.SECOND + 1) * amount - 1) / Nanos.SECOND;
        long missed = reached - phase;
        moveToPeriod(origin, reached + 1);
        return missed;
    }

    private long origin() {
        return deadline - phase * Nanos.SECOND / amount;
    }

    private void moveToPeriod(long origin, long count) {
        deadline = Nanos.plus(origin, Nanos.ofPeriods(count, amount));
        phase = (int) (count % amount);
    }
}
