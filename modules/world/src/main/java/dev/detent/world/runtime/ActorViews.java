package dev.detent.world.runtime;

import dev.detent.tick.TickContext;
import dev.detent.tick.TickGroup;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.world.pose.PoseStore;
import dev.detent.world.pose.PoseView;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides what the calling thread sees of the actors, and publishes the views of any-thread functions. The game thread
 * and parallel functions see the live state. An any-thread function sees the poses, parents, components and deaths that
 * were published before its tick group.
 */
final class ActorViews {
    private final CallerCheck callers;
    private final PoseStore poses;

    /** The actors whose parent, components or life differ between the views. */
    private final List<GameActor> changed = new ArrayList<>();

    /** Whether any-thread functions may be running, so that their views must stay as they are. */
    private boolean inUse;

    ActorViews(CallerCheck callers, PoseStore poses) {
        this.callers = callers;
        this.poses = poses;
    }

    /** The calling thread's view. It refuses threads that are not the scheduler's. */
    PoseView current() {
        if (callers.isUnrestricted() || callers.declaredCall() != null) {
            return PoseView.LIVE;
        }
        TickContext context = callers.anyThreadContext();
        if (context == null) {
            callers.requireGameThread("Reading an actor");
            return PoseView.LIVE;
        }
        return context.group().compareTo(TickGroup.END_PHYSICS) > 0 ? PoseView.LATE : PoseView.EARLY;
    }

    /** Shows a new actor to any-thread functions. Between frames, the next frame's start does that. */
    void spawned(GameActor actor) {
        if (inUse) {
            actor.publishSpawn();
        }
    }

    /** Notes that an actor's parent, components or life have changed in the live view. */
    void changed(GameActor actor) {
        if (!inUse) {
            actor.publish(PoseView.EARLY);
        } else if (!actor.awaitsPublishing) {
            actor.awaitsPublishing = true;
            changed.add(actor);
        }
    }

    void frameStarted() {
        poses.publish(PoseView.EARLY);
        inUse = true;
    }

    void physicsEnded() {
        poses.publish(PoseView.LATE);
        for (int i = 0; i < changed.size(); i++) {
            changed.get(i).publish(PoseView.LATE);
        }
    }

    void frameEnded() {
        inUse = false;
        for (int i = 0; i < changed.size(); i++) {
            changed.get(i).awaitsPublishing = false;
            changed.get(i).publish(PoseView.EARLY);
        }
        changed.clear();
    }
}
