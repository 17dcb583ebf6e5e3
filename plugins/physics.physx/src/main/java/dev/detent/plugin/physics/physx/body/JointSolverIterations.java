package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.Motion;
import dev.detent.plugin.physics.physx.body.PhysxJoints.PhysxJoint;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import physx.extensions.PxRevoluteJoint;

/**
 * Raises the solver iterations for joints with a motor or a spring, for those that can break, and for hinges about to
 * hit a limit. This also slows the solving of every body that touches theirs or is joined to it.
 */
final class JointSolverIterations {
    /**
     * With fewer, a loaded motor slips whatever its torque, a spring on a lever is too soft, and a door that meets its
     * limit swings back.
     */
    private static final int STIFF_ITERATIONS = 32;

    /** With fewer, a door still rebounds with up to a tenth of its speed. Ragdolls cannot afford this many. */
    private static final int DOOR_ITERATIONS = 128;

    /** A hinge that turns more slowly stops well enough as it is. In radians a second. */
    private static final float SLAM_SPEED = 0.5f;

    /** How many steps before and after a limit count as meeting it. */
    private static final int STEPS_AHEAD = 3;

    private final PhysxOptions options;
    private final Set<PhysxJoint> limited = new LinkedHashSet<>();
    private final List<PhysxBody> raised = new ArrayList<>();

    JointSolverIterations(PhysxOptions options) {
        this.options = options;
    }

    void add(PhysxJoint joint) {
        if (joint.pxJoint() instanceof PxRevoluteJoint && joint.spec().isLimited()) {
            limited.add(joint);
        }
        setMotor(joint, joint.spec().motorTorque());
        if (joint.spec().hasSpring() || joint.spec().isBreakable()) {
            stiffen(joint);
        }
    }

    void remove(PhysxJoint joint) {
        limited.remove(joint);
    }

    void setMotor(PhysxJoint joint, float torque) {
        if (torque > 0) {
            stiffen(joint);
        }
    }

    /** The bodies keep the higher count from then on. */
    private void stiffen(PhysxJoint joint) {
        for (PhysxBody body : List.of(joint.first(), joint.second())) {
            if (body.isDynamic()) {
                body.stiffened = true;
                set(body, STIFF_ITERATIONS);
            }
        }
    }

    /** Raises the count, for one step, for the hinges that are about to hit a limit. */
    void beforeStep(float seconds) {
        for (PhysxJoint joint : limited) {
            PxRevoluteJoint hinge = (PxRevoluteJoint) joint.pxJoint();
            float speed = hinge.getVelocity();
            PhysxBody body = joint.first().isDynamic() ? joint.first() : joint.second();
            if (speed > SLAM_SPEED && !body.stiffened) {
                // The hinge's frames are turned so that its limits lie to either side of zero.
                double angle = Math.abs(Math.IEEEremainder(hinge.getAngle(), 2 * Math.PI));
                double room = (joint.spec().upperLimit() - joint.spec().lowerLimit()) / 2 - angle;
                if (room < STEPS_AHEAD * speed * seconds) {
                    set(body, movesOneBody(joint) ? DOOR_ITERATIONS : STIFF_ITERATIONS);
                    raised.add(body);
                }
            }
        }
    }

    void afterStep() {
        for (int i = 0; i < raised.size(); i++) {
            set(raised.get(i), 0);
        }
        raised.clear();
    }

    private static boolean movesOneBody(PhysxJoint joint) {
        return joint.first().equals(joint.second())
                || !joint.first().isDynamic()
                || !joint.second().isDynamic();
    }

    private void set(PhysxBody body, int minIterations) {
        body.as(Motion.DYNAMIC)
                .setSolverIterationCounts(
                        Math.max(minIterations, options.positionIterations()), options.velocityIterations());
    }
}
