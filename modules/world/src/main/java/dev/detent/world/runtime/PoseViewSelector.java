package dev.detent.world.runtime;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.world.pose.PoseView;

/**
 * Chooses which copy of the poses the calling thread sees. The game thread sees the live poses, and an any-thread
 * function sees those that were published before its tick group. Actors' deaths follow the same rule.
 */
final class PoseViewSelector {
    private final TickControl control;
    private long publications;
    private long earlyPublication;
    private long latePublication;

    PoseViewSelector(TickControl control) {
        this.control = control;
    }

    TickControl control() {
        return control;
    }

    PoseView current() {
        TickContext context = control.anyThreadContext();
        if (context == null) {
            control.requireGameThread("Reading an actor");
            return PoseView.LIVE;
        }
        return context.group().compareTo(TickGroup.END_PHYSICS) > 0 ? PoseView.LATE : PoseView.EARLY;
    }

    void published(PoseView view) {
        latePublication = ++publications;
        if (view == PoseView.EARLY) {
            earlyPublication = publications;
        }
    }

    /** A time stamp for an event that happens now, to be given to {@link #isVisible}. */
    long stamp() {
        return publications;
    }

    /** Whether the event with a time stamp had happened when the calling thread's view was published. */
    boolean isVisible(long stamp) {
        return switch (current()) {
            case LIVE -> stamp <= publications;
            case EARLY -> stamp < earlyPublication;
            case LATE -> stamp < latePublication;
        };
    }
}
