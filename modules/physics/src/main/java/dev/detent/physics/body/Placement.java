package dev.detent.physics.body;

import dev.detent.physics.Motion;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.Progress;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.world.Actor;
import dev.detent.world.pose.NestedPose;
import org.jspecify.annotations.Nullable;

/** Keeps an actor's pose and its body's in step, in both directions. */
final class Placement implements Track.Follower {
    private final Actor actor;

    private final Pose scratch;

    /** A character's body never turns, and its actor's rotation is gameplay's alone. */
    private final boolean upright;

    /** Null once it has run, and for an actor that has no parent to shear it. */
    private @Nullable Runnable onShear;

    private boolean positionSet;
    private boolean rotationSet;
    private boolean jumped;

    // The actor's pose as physics last saw or wrote it, which is in range or came from the simulation. Plain numbers,
    // because every frame writes them for every body that moves, with cold caches.
    private float x;
    private float y;
    private float z;
    private float turnX;
    private float turnY;
    private float turnZ;
    private float turnW;

    /** The scratch pose is shared by all bodies, and holds nothing across a call that can reach users' code. */
    Placement(Actor actor, Pose scratch, boolean upright) {
        this.actor = actor;
        this.scratch = scratch;
        this.upright = upright;
        Range.COORDINATE.require("the position", scratch.set(actor).position);
        know(scratch);
    }

    /**
     * Watches the actor from now on.
     *
     * @param check throws to refuse a move, which is then undone
     * @param sheared runs once, as soon as the actor is sheared
     */
    void watch(Runnable check, Runnable sheared) {
        ((NestedPose) actor).guardMoves(check);
        onShear = actor.parent().isPresent() ? sheared : null;
        lookForShear();
    }

    /** Where the body is, or is about to be put. Valid until the next call to any placement. */
    Pose pose() {
        known();
        if (upright) {
            scratch.rotation.identity();
        }
        return scratch;
    }

    /** Throws if gameplay has moved the actor out of range. A body that has fallen there by itself may still turn. */
    void checkMove() {
        if (!actor.position(scratch.position).equals(x, y, z)) {
            Range.COORDINATE.require("the position", scratch.position);
        }
    }

    /** Notes that gameplay has moved the actor. */
    void actorMoved() {
        lookForShear();
        scratch.set(actor);
        positionSet |= !scratch.position.equals(x, y, z);
        rotationSet |= !upright && !scratch.rotation.equals(turnX, turnY, turnZ, turnW);
        know(scratch);
    }

    /** Makes the next flush a teleport to exactly the actor's pose, whatever the body's motion. */
    void jump() {
        jumped = true;
        positionSet = true;
        rotationSet = !upright;
    }

    /** Hands over a move, unless the body is to travel there. */
    void flushJump(Stepper stepper, Track track, Motion motion) {
        if ((positionSet || rotationSet) && (jumped || upright || motion != Motion.KINEMATIC)) {
            stepper.teleport(track, pose());
            settle();
        }
    }

    /** Hands over the move that {@link #flushJump} left. */
    void flushTravel(Stepper stepper, Track track) {
        if (positionSet || rotationSet) {
            stepper.travel(track, known());
            settle();
        }
    }

    /** Forgets the moves so far, because the simulation has the pose. */
    void settle() {
        positionSet = false;
        rotationSet = false;
        jumped = false;
    }

    @Override
    public boolean isAlive() {
        return actor.isAlive();
    }

    /** Moves the actor after its body. What gameplay set while the step ran wins over the step's result. */
    @Override
    public void follow(Progress progress) {
        if (!positionSet && !rotationSet) {
            actor.setDrawnPose(progress.drawn.position, upright ? known().rotation : progress.drawn.rotation);
        }
        if (progress.changed) {
            actor.setSimulatedPose(
                    positionSet ? known().position : progress.simulated.position,
                    rotationSet || upright ? known().rotation : progress.simulated.rotation);
            know(scratch.set(actor));
            lookForShear();
        }
    }

    private void lookForShear() {
        Runnable action = onShear;
        if (action != null && ((NestedPose) actor).isSheared()) {
            onShear = null;
            action.run();
        }
    }

    private Pose known() {
        scratch.position.set(x, y, z);
        scratch.rotation.set(turnX, turnY, turnZ, turnW);
        return scratch;
    }

    private void know(Pose pose) {
        x = pose.position.x;
        y = pose.position.y;
        z = pose.position.z;
        turnX = pose.rotation.x;
        turnY = pose.rotation.y;
        turnZ = pose.rotation.z;
        turnW = pose.rotation.w;
    }
}
