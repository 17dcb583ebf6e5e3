package dev.detent.physics.character;

import dev.detent.physics.Motion;
import dev.detent.physics.step.BodyPose;
import dev.detent.physics.step.KinematicMove.FastMover;
import dev.detent.physics.step.SimulatedBody;
import dev.detent.physics.step.StepState;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Lets kinematic bodies carry and push a character. Their moves for this step are planned but not yet made, so sweeps
 * still find them at their old poses.
 */
final class MovingPlatforms {
    /**
     * In metres a second. A faster move is taken as instant, and does not push a character that stands in its path.
     */
    private static final float MAX_PUSH_SPEED = 100;

    /** The velocity that the ground last gave the character, which keeps the horizontal part while it is in the air. */
    final Vector3f groundVelocity = new Vector3f();

    private final StepState state;
    private final CapsuleMover mover;
    private final transient CharacterSweep sweep;
    private final GroundCheck groundCheck;
    private final transient Depenetration depenetration;
    private final transient Vector3f position;
    private final transient Predicate<SimulatedBody> movesWithGround = this::movesWithGround;
    private final transient BodyPose before = new BodyPose();
    private final transient BodyPose after = new BodyPose();
    private final transient Vector3f start = new Vector3f();
    private final transient Vector3f ride = new Vector3f();
    private final transient Vector3f scratch = new Vector3f();

    MovingPlatforms(
            StepState state,
            CapsuleMover mover,
            CharacterSweep sweep,
            GroundCheck groundCheck,
            Depenetration depenetration) {
        this.state = state;
        this.mover = mover;
        this.sweep = sweep;
        this.groundCheck = groundCheck;
        this.depenetration = depenetration;
        position = mover.position;
    }

    /** Rides on the ground, and is pushed by fast bodies. Returns the body that it had no room to escape, if any. */
    @Nullable
    SimulatedBody move(float seconds) {
        start.set(position);
        if (groundCheck.ground != null) {
            ride(groundCheck.ground, seconds);
        }
        SimulatedBody squeezedBy = null;
        List<FastMover> fastMovers = state.fastMovers();
        for (int i = 0; i < fastMovers.size(); i++) {
            FastMover fast = fastMovers.get(i);
            if (mayReach(fast) && !getPushedBy(fast.body(), seconds)) {
                squeezedBy = fast.body();
            }
        }
        return squeezedBy;
    }

    private void ride(SimulatedBody platform, float seconds) {
        if (!moves(platform)) {
            groundVelocity.zero();
            return;
        }
        displacementBy(platform, ride).div(seconds, groundVelocity);
        sweep.ignored = movesWithGround;
        mover.slide(ride);
        sweep.ignored = null;
        groundCheck.height += position.y - start.y;
    }

    /** A body that moves with the ground, such as the wall of a carriage, is not in the way of the ride. */
    private boolean movesWithGround(SimulatedBody body) {
        return body == groundCheck.ground
                || (moves(body)
                        && !CharacterSweep.isCharacter(body)
                        && 2 * displacementBy(body, scratch).dot(ride) > ride.lengthSquared());
    }

    private boolean mayReach(FastMover fast) {
        float reach = fast.radius() + mover.capsule().height() + start.distance(position);
        return start.distanceSquared(fast.centre()) < reach * reach;
    }

    /** Sweeps the capsule along its path relative to a moving body, and returns whether there was room for any push. */
    private boolean getPushedBy(SimulatedBody body, float seconds) {
        readPoses(body);
        Vector3f path = transformBetween(position, after, before, scratch).sub(start);
        float length = path.length();
        // A shallow overlap can be left to the next step, where the shortest way out is the right one.
        float shallow = mover.radius() / 2;
        if (length <= shallow || length > MAX_PUSH_SPEED * seconds + CapsuleMover.SKIN) {
            return true;
        }
        sweep.ignored = other -> other != body;
        SimulatedBody hit = sweep.firstHit(mover.capsule(), start, path.div(length), length);
        sweep.ignored = null;
        float depth = (sweep.distance - length) * sweep.normal.dot(path);
        if (hit == null || depth <= shallow) {
            return true;
        }
        after.rotation.transform(before.rotation.transformInverse(sweep.normal, scratch));
        sweep.ignored = other -> other == body;
        boolean free = depenetration.acceptPush(body, scratch, depth + CapsuleMover.SKIN);
        sweep.ignored = null;
        return free;
    }

    private boolean moves(SimulatedBody body) {
        return body.spec().motion() == Motion.KINEMATIC && state.motion.movedInLatestStep(body.id.index());
    }

    /** How far a body carries the point where the character stood. */
    private Vector3f displacementBy(SimulatedBody body, Vector3f dest) {
        readPoses(body);
        return transformBetween(start, before, after, dest).sub(start);
    }

    private void readPoses(SimulatedBody body) {
        state.motion.previousPose(body, before);
        state.motion.pose(body, after);
    }

    private static Vector3f transformBetween(Vector3fc point, BodyPose from, BodyPose to, Vector3f dest) {
        from.rotation.transformInverse(point.sub(from.position, dest));
        return to.rotation.transform(dest).add(to.position);
    }
}
