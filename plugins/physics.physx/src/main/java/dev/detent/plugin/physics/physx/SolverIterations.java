package dev.detent.plugin.physics.physx;

import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import physx.extensions.PxRevoluteJoint;

/** Gives the bodies of hinges more iterations where the usual few fail. All that touches or is joined to them pays. */
final class SolverIterations {
    /** With fewer, a loaded motor slips whatever its torque, and a door that meets its limit swings back. */
    private static final int STIFF = 32;

    /** With {@link #STIFF}, a door still rebounds with up to a tenth of its speed. Ragdolls cannot afford this. */
    private static final int DOOR = 128;

    /** A hinge that turns more slowly stops well enough as it is. In radians a second. */
    private static final float SLAM = 0.5f;

    /** How many steps before and after a limit count as meeting it. */
    private static final int STEPS_AHEAD = 3;

    private final Options options;
    private final Set<Joints.Link> limited = new LinkedHashSet<>();
    private final List<PhysxBody> raised = new ArrayList<>();

    SolverIterations(Options options) {
        this.options = options;
    }

    void add(Joints.Link link) {
        if (link.spec().kind() == JointSpec.Kind.HINGE && link.spec().isLimited()) {
            limited.add(link);
        }
        setMotor(link, link.spec().motorTorque());
    }

    void remove(Joints.Link link) {
        limited.remove(link);
    }

    /** The bodies of a motor stay stiff for good. */
    void setMotor(Joints.Link link, float torque) {
        for (PhysxBody body : List.of(link.first(), link.second())) {
            if (torque > 0 && body.isDynamic()) {
                body.hasHadMotor = true;
                set(body, STIFF);
            }
        }
    }

    /** Stiffens the hinges that are about to meet a limit, for one step. */
    void beforeStep(float seconds) {
        for (Joints.Link link : limited) {
            PxRevoluteJoint hinge = (PxRevoluteJoint) link.joint();
            float speed = hinge.getVelocity();
            PhysxBody body = link.first().isDynamic() ? link.first() : link.second();
            if (speed > SLAM && !body.hasHadMotor) {
                // The hinge's frames are turned so that its limits lie to either side of zero.
                double angle = Math.abs(Math.IEEEremainder(hinge.getAngle(), 2 * Math.PI));
                double room = (link.spec().upperLimit() - link.spec().lowerLimit()) / 2 - angle;
                if (room < STEPS_AHEAD * speed * seconds) {
                    set(body, movesOneBody(link) ? DOOR : STIFF);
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

    private static boolean movesOneBody(Joints.Link link) {
        return link.first().equals(link.second())
                || !link.first().isDynamic()
                || !link.second().isDynamic();
    }

    private void set(PhysxBody body, int least) {
        body.as(Motion.DYNAMIC)
                .setSolverIterationCounts(Math.max(least, options.positionIterations()), options.velocityIterations());
    }
}
