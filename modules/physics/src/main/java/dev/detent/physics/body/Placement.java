package dev.detent.physics.body;

import dev.detent.physics.Motion;
import dev.detent.physics.limits.Range;
import dev.detent.physics.step.Pose;
import dev.detent.physics.step.Stepper;
import dev.detent.physics.step.Track;
import dev.detent.world.Actor;

/** Keeps an actor's pose and its body's in step, in both directions. */
final class Placement {
    private final Actor actor;

    /** The actor's pose as physics last saw or wrote it. It is always in range, or came from the simulation. */
    private final Pose known = new Pose();

    private final Pose scratch;

    /** A character's body never turns, and its actor's rotation is gameplay's alone. */
    private final boolean upright;

    private boolean positionSet;
    private boolean rotationSet;
    private boolean jumped;

    /** The scratch pose is shared by all bodies, and holds nothing across a call that can reach users' code. */
    Placement(Actor actor, Pose scratch, boolean upright) {
        this.actor = actor;
        this.scratch = scratch;
        this.upright = upright;
        Range.COORDINATE.require("the position", known.set(actor).position);
    }

    /** Where the body is, or is about to be put. Valid until the next call to any placement. */
    Pose pose() {
        if (!upright) {
            return known;
        }
        scratch.set(known).rotation.identity();
        return scratch;
    }

    /** Notes that gameplay has moved the actor. */
    void actorMoved() {
        scratch.set(actor);
        boolean shifted = !scratch.position.equals(known.position, 0);
        if (shifted) {
            Range.COORDINATE.require("the position", scratch.position);
        }
        positionSet |= shifted;
        rotationSet |= !upright && !scratch.rotation.equals(known.rotation, 0);
        known.set(scratch);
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
            stepper.travel(track, known);
            settle();
        }
    }

    /** Forgets the moves so far, because the simulation has the pose. */
    void settle() {
        positionSet = false;
        rotationSet = false;
        jumped = false;
    }

    /** Moves the actor after its body. What gameplay set while the step ran wins over the step's result. */
    void follow(Track track, boolean changed, float blend) {
        Pose from = track.previous;
        Pose to = track.current;
        if (!positionSet && !rotationSet) {
            from.position.lerp(to.position, blend, scratch.position);
            actor.setDrawnPose(
                    scratch.position,
                    upright ? known.rotation : from.rotation.nlerp(to.rotation, blend, scratch.rotation));
        }
        if (changed) {
            actor.setSimulatedPose(
                    positionSet ? known.position : to.position, rotationSet || upright ? known.rotation : to.rotation);
            known.set(actor);
        }
    }
}
