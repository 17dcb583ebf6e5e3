package dev.detent.plugin.physics.physx;

import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import physx.extensions.PxRevoluteJoint;

/** Gives the bodies of hinges more iterations where the usual few fail. All that touches or is joined to them pays. */
final class HingeSolverIterations {
    /** With fewer, a loaded motor slips whatever its torque, and a door that meets its limit swings back. */
    private static final int STIFF_ITERATIONS = 32;

    /** With fewer, a door still rebounds with up to a tenth of its speed. Ragdolls cannot afford this many. */
    private static final int DOOR_ITERATIONS = 128;

    /** A hinge that turns more slowly stops well enough as it is. In radians a second. */
    private static final float SLAM_SPEED = 0.5f;

    /** How many steps before and after a limit count as meeting it. */
    private static final int STEPS_AHEAD = 3;

    private final PhysxOptions options;
    private final Set<PhysxJoints.PhysxJoint> limited = new LinkedHashSet<>();
    private final List<PhysxBody> raised = new ArrayList<>();

    HingeSolverIterations(PhysxOptions options) {
        this.options = options;
    }

    void add(PhysxJoints.PhysxJoint link) {
        if (link.spec().kind() == JointSpec.Kind.HINGE && link.spec().isLimited()) {
            limited.add(link);
        }
        setMotor(link, link.spec().motorTorque());
    }

    void remove(PhysxJoints.PhysxJoint link) {
        limited.remove(link);
    }

    /** The bodies of a motor stay stiff for good. */
    void setMotor(PhysxJoints.PhysxJoint link, float torque) {
        for (PhysxBody body : List.of(link.first(), link.second())) {
            if (torque > 0 && body.isDynamic()) {
                body.hasHadMotor = true;
                set(body, STIFF_ITERATIONS);
            }
        }
    }

    /** Stiffens the hinges that are about to meet a limit, for one step. */
    void beforeStep(float seconds) {
        for (PhysxJoints.PhysxJoint link : limited) {
            PxRevoluteJoint hinge = (PxRevoluteJoint) link.pxJoint();
            float speed = hinge.getVelocity();
            PhysxBody body = link.first().isDynamic() ? link.first() : link.second();
            if (speed > SLAM_SPEED && !body.hasHadMotor) {
                // The hinge's frames are turned so that its limits lie to either side of zero.
                double angle = Math.abs(Math.IEEEremainder(hinge.getAngle(), 2 * Math.PI));
                double room = (link.spec().upperLimit() - link.spec().lowerLimit()) / 2 - angle;
                if (room < STEPS_AHEAD * speed * seconds) {
                    set(body, movesOneBody(link) ? DOOR_ITERATIONS : STIFF_ITERATIONS);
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

    private static boolean movesOneBody(PhysxJoints.PhysxJoint link) {
        return link.first().equals(link.second())
                || !link.first().isDynamic()
                || !link.second().isDynamic();
    }

    private void set(PhysxBody body, int least) {
        body.as(Motion.DYNAMIC)
                .setSolverIterationCounts(Math.max(least, options.positionIterations()), options.velocityIterations());
    }
}
