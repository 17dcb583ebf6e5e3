package dev.detent.world.runtime;

import dev.detent.world.pose.NestedPose;
import dev.detent.world.pose.PoseView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one sequence by which components stop, when their actor is destroyed or they are removed. They leave the world's
 * searches and stop ticking at once. Their {@code end} waits until no code of the users' can be using them.
 */
final class ActorDestroyer {
    private final GameWorld world;
    private final ActorRegistry actors;
    private final List<GameActor> deadActors = new ArrayList<>();
    private final List<ComponentSlot> removedSlots = new ArrayList<>();
    private final List<ComponentSlot> toEnd = new ArrayList<>();

    /**
     * Counts the open calls of {@link #deferEnds}. While there is one, users' code further up the stack or on a worker
     * may still be using the components of dead actors.
     */
    private int deferDepth;

    private transient @Nullable FailureCollector spareFailures;

    ActorDestroyer(GameWorld world, ActorRegistry actors) {
        this.world = world;
        this.actors = actors;
    }

    /** A collector for one call, to be given to {@link #rethrow}. It is reused, so that a spawn makes less garbage. */
    FailureCollector collectFailures() {
        FailureCollector failures = spareFailures != null ? spareFailures : new FailureCollector();
        spareFailures = null;
        return failures;
    }

    void rethrow(FailureCollector failures) {
        spareFailures = failures;
        failures.rethrow();
    }

    void destroy(GameActor actor) {
        FailureCollector failures = collectFailures();
        int first = deadActors.size();
        markDead(actor);
        stopFrom(first, failures);
        rethrow(failures);
    }

    /** All of them are dead before any listener hears of it. */
    void destroy(List<GameActor> targets, FailureCollector failures) {
        int first = deadActors.size();
        targets.forEach(this::markDead);
        stopFrom(first, failures);
    }

    void remove(ComponentSlot slot) {
        FailureCollector failures = new FailureCollector();
        deferEnds();
        boolean suspended = world.callers().suspendChecks();
        try {
            removeQuietly(slot, failures);
            tellSiblings(slot, failures);
        } finally {
            runDeferredEnds(failures);
            world.callers().resumeChecks(suspended);
        }
        failures.rethrow();
    }

    /** Removes a component without telling its siblings. Ends must be deferred. */
    void removeQuietly(ComponentSlot slot, FailureCollector failures) {
        if (slot.isIn(PoseView.LIVE)) {
            takeOff(slot);
            slot.tellDestroyed(failures);
        }
    }

    /**
     * Ends actors and components that a snapshot does not have, before it is restored. For the game they never existed,
     * so no listener hears of it, and their children stay.
     */
    void discard(List<GameActor> unwanted, List<ComponentSlot> slots, FailureCollector failures) {
        deferEnds();
        try {
            for (GameActor actor : unwanted) {
                actor.markDead();
                unlist(actor);
            }
            for (ComponentSlot slot : slots) {
                if (slot.actor().isDead()) {
                    slot.stop();
                } else {
                    takeOff(slot);
                }
            }
        } finally {
            runDeferredEnds(failures);
        }
    }

    void tellSiblings(ComponentSlot changed, FailureCollector failures) {
        for (ComponentSlot slot = changed.actor().firstSlot(); slot != null; slot = slot.next) {
            if (slot != changed) {
                failures.attempt(slot::siblingsChanged);
            }
        }
    }

    /** Puts off {@code Component.end} until the matching {@link #runDeferredEnds}. Calls nest. */
    void deferEnds() {
        deferDepth++;
    }

    /** Closes one {@link #deferEnds}. The outermost call ends the components that have stopped meanwhile. */
    void runDeferredEnds(FailureCollector failures) {
        try {
            if (deferDepth == 1 && !(deadActors.isEmpty() && removedSlots.isEmpty())) {
                endAll(failures);
            }
        } finally {
            deferDepth--;
        }
    }

    /** Marks an actor and its descendants dead, and lists those that were alive, children first. */
    private void markDead(GameActor actor) {
        if (actor.isDead()) {
            return;
        }
        actor.markDead();
        for (NestedPose child : actor.childPoses()) {
            markDead((GameActor) child);
        }
        unlist(actor);
    }

    private void unlist(GameActor actor) {
        deadActors.add(actor);
        actors.remove(actor);
        actor.level().remove(actor);
        world.views().changed(actor);
        for (ComponentSlot slot = actor.firstSlot(); slot != null; slot = slot.next) {
            slot.unindex();
        }
        if (actor.firstSlot() != null && !world.isClosed()) {
            world.randomStreams().noteDeath(actor.baseName(), actor.nameNumber());
        }
    }

    private void takeOff(ComponentSlot slot) {
        slot.markRemoved();
        slot.unindex();
        slot.stop();
        removedSlots.add(slot);
        world.views().changed(slot.actor());
        world.randomStreams().noteDeath(slot.fullName(), 0);
    }

    private void stopFrom(int first, FailureCollector failures) {
        int end = deadActors.size();
        deferEnds();
        boolean suspended = world.callers().suspendChecks();
        try {
            for (int i = first; i < end; i++) {
                for (ComponentSlot slot = deadActors.get(i).firstSlot(); slot != null; slot = slot.next) {
                    slot.stop();
                }
            }
            for (int i = first; i < end; i++) {
                for (ComponentSlot slot = deadActors.get(i).firstSlot(); slot != null; slot = slot.next) {
                    slot.tellDestroyed(failures);
                }
            }
        } finally {
            runDeferredEnds(failures);
            world.callers().resumeChecks(suspended);
        }
    }

    /** An {@code end} may destroy or remove more, which joins the lists. */
    private void endAll(FailureCollector failures) {
        int slots = 0;
        int dead = 0;
        while (slots < removedSlots.size() || dead < deadActors.size()) {
            if (slots < removedSlots.size()) {
                ComponentSlot slot = removedSlots.get(slots++);
                end(slot, failures);
                unlink(slot);
            } else {
                end(deadActors.get(dead++), failures);
            }
        }
        removedSlots.clear();
        deadActors.clear();
    }

    private void unlink(ComponentSlot slot) {
        GameActor actor = slot.actor();
        actor.replace(slot, null);
        if (actor.firstSlot() == null && !actor.isDead()) {
            // The death of an actor with no components is not noted, but this one may have drawn random numbers.
            world.randomStreams().noteDeath(actor.baseName(), actor.nameNumber());
        }
    }

    private void end(GameActor actor, FailureCollector failures) {
        for (ComponentSlot slot = actor.firstSlot(); slot != null; slot = slot.next) {
            toEnd.add(slot);
        }
        while (!toEnd.isEmpty()) {
            end(toEnd.remove(toEnd.size() - 1), failures);
        }
        actor.freePose();
    }

    private void end(ComponentSlot slot, FailureCollector failures) {
        try {
            slot.end();
        } catch (Exception | Error e) {
            failures.add(e);
        }
        if (!world.isClosed()) {
            // After end(), since a component may draw its first random number there.
            slot.markRandomStreamUsed();
        }
    }
}
