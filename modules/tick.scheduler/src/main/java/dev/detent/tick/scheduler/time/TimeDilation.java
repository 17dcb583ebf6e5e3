package dev.detent.tick.scheduler.time;

import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;

/** Scales spans of time, and carries the fraction of a nanosecond from each to the next. */
public final class TimeDilation {
    private double factor = 1;
    private double carry;

    /** Refuses a factor that is negative or not finite. */
    public static void check(double factor) {
        if (!(factor >= 0) || Double.isInfinite(factor)) {
            throw new IllegalArgumentException(
                    "A time dilation must be finite and not negative, but is " + factor + ".");
        }
    }

    /** Sets the factor, which has been checked. */
    public void set(double factor) {
        this.factor = factor;
    }

    public double factor() {
        return factor;
    }

    /** Scales the next span. */
    public long scale(long nanos) {
        if (factor == 1) {
            return nanos;
        }
        double exact = nanos * factor + carry;
        long whole = (long) exact;
        carry = whole == Long.MAX_VALUE ? 0 : exact - (double) whole;
        return whole;
    }

    public void visitState(StateVisitor visitor) {
        visitor.number("timeDilation", factor);
        visitor.number("carriedNanos", carry);
    }

    public void save(SaveWriter out) {
        out.number("factor", factor);
        out.number("carriedNanos", carry);
    }

    public void load(SaveReader in) {
        factor = in.finiteDouble("factor");
        carry = in.finiteDouble("carriedNanos");
        check(factor);
        if (carry < 0 || carry >= 1) {
            throw in.error("what it carries is no fraction of a nanosecond");
        }
    }
}
