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
    private boolean positionSet;
    private boolean rotationSet;
    private boolean jumped;

    /** The scratch pose is shared by all bodies, and holds nothing across a call that can reach users' code. */
    Placement(Actor actor, Pose scratch) {
        this.actor = actor;
        this.scratch = scratch;
        Range.COORDINATE.require("the position", known.set(actor).position);
    }

    Pose pose() {
        return known;
    }

    /** Notes that gameplay has moved the actor. */
    void actorMoved() {
        scratch.set(actor);
        boolean shifted = !scratch.position.equals(known.position, 0);
        if (shifted) {
            Range.COORDINATE.require("the position", scratch.position);
        }
        boolean turned = !scratch.rotation.equals(known.rotation, 0);
        positionSet |= shifted;
        rotationSet |= turned;
        known.set(scratch);
    }

    /** Makes the next flush a teleport to exactly the actor's pose, whatever the body's motion. */
    void jump() {
        jumped = true;
        positionSet = true;
        rotationSet = true;
    }

    void flush(Stepper stepper, Track track, Motion motion) {
        if (positionSet || rotationSet) {
            if (motion == Motion.KINEMATIC && !jumped) {
                stepper.travel(track, known);
            } else {
                stepper.teleport(track, known);
            }
        }
        settle();
    }

    /** Forgets the moves so far, because the simulation has the pose. */
    void settle() {
        positionSet = false;
        rotationSet = false;
        jumped = false;
    }

    /** Moves the actor of a dynamic body. What gameplay set while the step ran wins over the step's result. */
    void follow(Track track, boolean changed, float blend) {
        Pose from = track.previous;
        Pose to = track.current;
        if (!positionSet && !rotationSet) {
            from.position.lerp(to.position, blend, scratch.position);
            from.rotation.nlerp(to.rotation, blend, scratch.rotation);
            actor.setDrawnPose(scratch.position, scratch.rotation);
        }
        if (changed) {
            actor.setSimulatedPose(
                    positionSet ? known.position : to.position, rotationSet ? known.rotation : to.rotation);
            known.set(actor);
        }
    }
}
