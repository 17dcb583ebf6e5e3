package dev.detent.physics.touch;

import dev.detent.physics.StateBuffer;
import dev.detent.physics.StepReport;

/** Two bodies in a {@link TouchLedger}. It remembers what it has reported, so that begins and ends alternate. */
public abstract class TouchingPair<B extends BackendBody> {
    /** The trigger, if there is one. */
    public final B first;

    public final B second;
    private boolean reportedAsTouching;

    protected TouchingPair(B first, B second) {
        this.first = first;
        this.second = second;
    }

    /** Whether neither body is a trigger. */
    public final boolean isSolid() {
        return !first.spec.isTrigger();
    }

    /** Whether the SDK wants its events: always those of a trigger, and contacts if either body is watched. */
    public final boolean isWatched() {
        return !isSolid() || first.watched || second.watched;
    }

    /** Whether {@link #report} would report anything. */
    public final boolean needsReport(boolean touching) {
        return reportedAsTouching != (touching && isWatched());
    }

    /** Reports a begin or an end, if that differs from the last report. */
    public final void report(boolean touching, StepReport report) {
        if (!needsReport(touching)) {
            return;
        }
        reportedAsTouching = !reportedAsTouching;
        if (!reportedAsTouching) {
            report.separated(first.id, second.id);
        } else if (isSolid()) {
            reportContactBegan(report);
        } else {
            report.triggerEntered(first.id, second.id);
        }
    }

    /** Writes what it has reported. A subclass adds its own state. */
    public void save(StateBuffer state) {
        state.writeBoolean(reportedAsTouching);
    }

    /** Reads what {@link #save} wrote. */
    public void restore(StateBuffer state) {
        reportedAsTouching = state.readBoolean();
    }

    /** Calls {@link StepReport#contactBegan} with the contact's point and normal. */
    protected abstract void reportContactBegan(StepReport report);
}
