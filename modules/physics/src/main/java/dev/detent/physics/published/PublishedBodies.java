package dev.detent.physics.published;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.Body;
import dev.detent.physics.CharacterBody;
import dev.detent.physics.step.BodyMotionTable;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import dev.detent.physics.step.TouchTracker.TouchEvent;
import dev.detent.physics.step.TouchTracker.TrackedTouch;
import dev.detent.physics.validation.BodyErrors;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.world.Actor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Publishes a finished step to gameplay: it copies the velocities, moves the actors, and calls the listeners.
 * Only the bodies that are moving cost anything. The copies lie in flat arrays by handle index, to avoid cache misses.
 */
public final class PublishedBodies {
    /** Moves an actor to where the simulation has moved its body. */
    public interface ActorFollower {
        boolean isActorAlive();

        /**
         * Called in each frame while the body moves, and once more when it has stopped.
         *
         * @param drawn null if the actor is drawn at its simulated pose
         * @param changed false in a frame without a step, in which only the drawn pose is new
         */
        void follow(BodyPose simulated, @Nullable BodyPose drawn, boolean changed);
    }

    private static final int BATCH_SIZE = 64;
    private static final int STRIDE = BodyMotionTable.VELOCITY_FLOATS;

    /** Each body's velocity, and then its angular velocity. */
    private float[] velocities = {};

    /** The bodies that the last step did not move. For a dynamic body, that means that it sleeps. */
    private final BitSet stopped = new BitSet();

    /** A character is published even while it stands, since its ground and its facing can change. */
    private final BitSet characters = new BitSet();

    private final List<@Nullable ActorFollower> followers = new ArrayList<>();
    private final BodyErrors errors;
    private final Function<Body, ContactListeners> listenersOf;

    private final transient int[] batch = new int[BATCH_SIZE];
    private final transient boolean[] alive = new boolean[BATCH_SIZE];
    private final transient BodyPose simulatedPose = new BodyPose();
    private final transient BodyPose drawnPose = new BodyPose();

    public PublishedBodies(BodyErrors errors, Function<Body, ContactListeners> listenersOf) {
        this.errors = errors;
        this.listenersOf = listenersOf;
    }

    /** Adds a body that has entered the simulation. A static body has no follower. */
    public void add(SimulatedBody body, @Nullable ActorFollower follower, BodyMotionTable motion) {
        int index = body.id.index();
        while (followers.size() <= index) {
            followers.add(null);
        }
        if (velocities.length <= STRIDE * index) {
            velocities = Arrays.copyOf(velocities, STRIDE * (2 * index + 1));
        }
        followers.set(index, follower);
        characters.set(index, body.component instanceof CharacterBody);
        wake(body, motion);
    }

    public void remove(SimulatedBody body) {
        followers.set(body.id.index(), null);
    }

    /** Shows a body as awake, with the velocities that the flush has just given it. */
    public void wake(SimulatedBody body, BodyMotionTable motion) {
        copyVelocities(body.id.index(), motion, false);
    }

    public Vector3f velocity(SimulatedBody body, Vector3f dest) {
        int at = STRIDE * body.id.index();
        return dest.set(velocities[at], velocities[at + 1], velocities[at + 2]);
    }

    public Vector3f angularVelocity(SimulatedBody body, Vector3f dest) {
        int at = STRIDE * body.id.index() + 3;
        return dest.set(velocities[at], velocities[at + 1], velocities[at + 2]);
    }

    /** Whether the last step did not move a body. */
    public boolean hasStopped(SimulatedBody body) {
        return stopped.get(body.id.index());
    }

    /** Forgets every body. */
    public void clear() {
        followers.clear();
    }

    public void save(SaveWriter out, SimulatedBody body) {
        int at = STRIDE * body.id.index();
        SavedValues.writeUnlessZero(out, "publishedVelocities", Arrays.copyOfRange(velocities, at, at + STRIDE));
        SavedValues.writeFlag(out, "stopped", hasStopped(body));
    }

    /** Like {@link #add}, for a body that {@link #save} wrote. */
    public void load(SaveReader in, SimulatedBody body, @Nullable ActorFollower follower, BodyMotionTable motion) {
        int index = body.id.index();
        add(body, follower, motion);
        System.arraycopy(
                SavedValues.floatsOrZero(in, "publishedVelocities", STRIDE), 0, velocities, STRIDE * index, STRIDE);
        stopped.set(index, SavedValues.flag(in, "stopped"));
    }

    /** Publishes the steps since the last call. An actor or a listener that throws does not stop the others. */
    public void publish(StepState state) {
        BodyMotionTable motion = state.motion;
        float blend = state.clock.blend();
        for (int next = motion.active.nextSetBit(0); next >= 0; ) {
            int count = 0;
            for (; next >= 0 && count < BATCH_SIZE; next = motion.active.nextSetBit(next + 1)) {
                batch[count++] = next;
            }
            // A loop this short lets the processor fetch many followers and actors from memory at once.
            for (int i = 0; i < count; i++) {
                ActorFollower follower = followers.get(batch[i]);
                alive[i] = follower != null && follower.isActorAlive();
            }
            for (int i = 0; i < count; i++) {
                try {
                    publishBody(batch[i], motion, alive[i], blend);
                } catch (Exception | Error e) {
                    Actor actor = state.bodies.atIndex(batch[i]).component.actor();
                    errors.throwLater(actor, "", "Moving the actor after its body threw", e);
                }
            }
        }
        motion.movedInFrame.clear();
        // Before any listener runs, so that each sees all of the frame's broken joints as broken.
        List<Runnable> breaks = state.links.publishBreaks();
        for (TouchEvent event = state.touches.poll(); event != null; event = state.touches.poll()) {
            TrackedTouch touch = event.touch();
            ContactListeners.dispatch(
                    event, listenersOf.apply(touch.first.component), listenersOf.apply(touch.second.component));
        }
        breaks.forEach(Runnable::run);
    }

    private void publishBody(int index, BodyMotionTable motion, boolean hasActor, float blend) {
        boolean hasStopped = !motion.movedInLatestStep(index);
        if (hasStopped) {
            motion.active.set(index, characters.get(index));
            motion.stop(index);
        }
        copyVelocities(index, motion, hasStopped);
        if (hasActor) {
            motion.pose(index, simulatedPose);
            BodyPose drawn = hasStopped || blend == 1 ? null : motion.blend(index, blend, simulatedPose, drawnPose);
            requireNonNull(followers.get(index))
                    .follow(simulatedPose, drawn, hasStopped || motion.movedInFrame.get(index));
        }
    }

    private void copyVelocities(int index, BodyMotionTable motion, boolean hasStopped) {
        motion.copyVelocities(index, velocities, STRIDE * index);
        if (stopped.get(index) != hasStopped) {
            stopped.flip(index);
        }
    }
}
