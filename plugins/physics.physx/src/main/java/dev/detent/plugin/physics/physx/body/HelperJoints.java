package dev.detent.plugin.physics.physx.body;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.JointSpec;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.extensions.PxD6DriveEnum;
import physx.extensions.PxD6Joint;
import physx.extensions.PxD6JointDrive;
import physx.extensions.PxDistanceJoint;
import physx.extensions.PxDistanceJointFlagEnum;
import physx.extensions.PxJoint;
import physx.physics.PxConstraintFlagEnum;

/**
 * The further PhysX joints between a joint's two frames: its spring, a motor that the main joint lacks, and the anchor
 * of a {@link PhysxJointFactory#isSplit split} joint. PhysX's hinges and sliders have no springs, and one drive cannot
 * be both a spring and a motor.
 */
public final class HelperJoints {
    /** A drive with this much damping keeps its speed until it reaches its force limit. */
    private static final float MOTOR_DAMPING = 1e12f;

    /** In metres. A distance joint does nothing within its tolerance, which must not be zero. */
    private static final float SPRING_TOLERANCE = 1e-5f;

    private final JointSpec spec;
    private final @Nullable PxJoint anchor;
    private final @Nullable PxJoint spring;
    private final Supplier<PxD6Joint> freeJoints;
    private @Nullable PxD6Joint motor;

    /**
     * The suppliers make joints between the two frames, which for a hinge are not turned to the middle of its limits.
     */
    HelperJoints(JointSpec spec, Supplier<PxD6Joint> d6Joints, Supplier<PxDistanceJoint> distanceJoints) {
        this.spec = spec;
        freeJoints = () -> freed(d6Joints.get());
        anchor = PhysxJointFactory.isSplit(spec) ? PhysxJointFactory.linearPart(freeJoints.get(), spec) : null;
        if (!spec.hasSpring()) {
            spring = null;
        } else if (spec.kind() == JointSpec.Kind.DISTANCE) {
            spring = distanceSpring(distanceJoints.get(), spec);
        } else {
            PxD6Joint free = freeJoints.get();
            setDrive(free, driveAxis(spec), spec.springStiffness(), spec.springDamping(), Float.MAX_VALUE);
            spring = free;
        }
    }

    void setMotor(float speed, float maxForce, NativeArguments arguments) {
        if (motor == null) {
            if (maxForce == 0) {
                return;
            }
            motor = freeJoints.get();
        }
        setDrive(motor, driveAxis(spec), 0, maxForce > 0 ? MOTOR_DAMPING : 0, maxForce);
        // PhysX's angular drives turn the other way.
        motor.setDriveVelocity(
                arguments.vector(new Vector3f(speed, 0, 0)), arguments.secondVector(new Vector3f(-speed, 0, 0)));
    }

    /**
     * Call it before each step on a hinge with a spring. PhysX's torque grows with twice the sine of half the angle, so
     * the stiffness is raised by what that falls short of the angle.
     */
    void straightenHingeSpring() {
        PxD6Joint free = (PxD6Joint) requireNonNull(spring);
        double half = stretch() / 2;
        double factor = half == 0 ? 1 : half / StrictMath.sin(half);
        setDrive(
                free,
                PxD6DriveEnum.eTWIST,
                (float) (factor * spec.springStiffness()),
                spec.springDamping(),
                Float.MAX_VALUE);
    }

    /** The angle or offset of a hinge or slider with a spring; otherwise zero. */
    float stretch() {
        if (!(spring instanceof PxD6Joint free)) {
            return 0;
        }
        PxTransform between = free.getRelativeTransform();
        if (spec.kind() != JointSpec.Kind.HINGE) {
            return between.getP().getX();
        }
        // Both parts are zero if a teleport has turned the axis round, so their quotient would be NaN.
        PxQuat turn = between.getQ();
        return (float) StrictMath.IEEEremainder(2 * StrictMath.atan2(turn.getX(), turn.getW()), 2 * Math.PI);
    }

    void forEach(Consumer<PxJoint> action) {
        if (anchor != null) {
            action.accept(anchor);
        }
        if (spring != null) {
            action.accept(spring);
        }
        if (motor != null) {
            action.accept(motor);
        }
    }

    private static PxD6DriveEnum driveAxis(JointSpec spec) {
        return spec.kind() == JointSpec.Kind.HINGE ? PxD6DriveEnum.eTWIST : PxD6DriveEnum.eX;
    }

    private static PxD6Joint freed(PxD6Joint joint) {
        PhysxJointFactory.freed(joint);
        joint.setConstraintFlag(PxConstraintFlagEnum.eCOLLISION_ENABLED, true);
        joint.setConstraintFlag(PxConstraintFlagEnum.eDRIVE_LIMITS_ARE_FORCES, true);
        return joint;
    }

    private static void setDrive(PxD6Joint joint, PxD6DriveEnum axis, float stiffness, float damping, float limit) {
        PxD6JointDrive drive = new PxD6JointDrive(stiffness, damping, limit, false);
        joint.setDrive(axis, drive);
        drive.destroy();
    }

    private static PxJoint distanceSpring(PxDistanceJoint joint, JointSpec spec) {
        joint.setConstraintFlag(PxConstraintFlagEnum.eCOLLISION_ENABLED, true);
        joint.setTolerance(SPRING_TOLERANCE);
        joint.setMinDistance(spec.restLength());
        joint.setMaxDistance(spec.restLength());
        joint.setStiffness(spec.springStiffness());
        joint.setDamping(spec.springDamping());
        joint.setDistanceJointFlag(PxDistanceJointFlagEnum.eMIN_DISTANCE_ENABLED, true);
        joint.setDistanceJointFlag(PxDistanceJointFlagEnum.eMAX_DISTANCE_ENABLED, true);
        joint.setDistanceJointFlag(PxDistanceJointFlagEnum.eSPRING_ENABLED, true);
        return joint;
    }
}
