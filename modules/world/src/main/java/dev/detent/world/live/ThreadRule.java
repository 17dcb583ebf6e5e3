package dev.detent.world.live;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickGroup;
import dev.detent.world.pose.PoseView;

/** Decides what the calling thread may do in the world, and which published state it sees. */
final class ThreadRule {
    private final TickControl control;
    private long publications;
    private long earlyPublication;
    private long latePublication;

    ThreadRule(TickControl control) {
        this.control = control;
    }

    void requireGameThread(String call) {
        control.requireGameThread(call);
    }

    PoseView view() {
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

    /** A stamp for something that happens now, for {@link #sees}. */
    long stamp() {
        return publications;
    }

    /** Whether the calling thread's view includes what happened at a stamp. */
    boolean sees(long stamp) {
        return switch (view()) {
            case LIVE -> stamp <= publications;
            case EARLY -> stamp < earlyPublication;
            case LATE -> stamp < latePublication;
        };
    }
}
