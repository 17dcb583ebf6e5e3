package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.JointSpec;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;
import physx.PxTopLevelFunctions;
import physx.common.PxTransform;
import physx.extensions.PxD6AxisEnum;
import physx.extensions.PxD6Joint;
import physx.extensions.PxD6MotionEnum;
import physx.extensions.PxDistanceJoint;
import physx.extensions.PxDistanceJointFlagEnum;
import physx.extensions.PxJoint;
import physx.extensions.PxJointAngularLimitPair;
import physx.extensions.PxJointLimitCone;
import physx.extensions.PxJointLimitPyramid;
import physx.extensions.PxJointLinearLimitPair;
import physx.extensions.PxPrismaticJoint;
import physx.extensions.PxPrismaticJointFlagEnum;
import physx.extensions.PxRevoluteJoint;
import physx.extensions.PxRevoluteJointFlagEnum;
import physx.extensions.PxSpring;
import physx.physics.PxConstraintFlagEnum;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;

/** Makes PhysX's joint for each kind of spec, with its limits and its motor. */
final class PhysxJointFactory {
    /** How far a distance joint may be off before it pulls, in metres. */
    private static final float SLACK = 0.001f;

    private PhysxJointFactory() {}

    static PxJoint create(
            PxPhysics physics,
            JointSpec spec,
            @Nullable PxRigidActor a,
            PxTransform onA,
            PxRigidActor b,
            PxTransform onB) {
        if (isSplit(spec)) {
            return angularPart(PxTopLevelFunctions.D6JointCreate(physics, a, onA, b, onB), spec);
        }
        return switch (spec.kind()) {
            case FIXED -> PxTopLevelFunctions.FixedJointCreate(physics, a, onA, b, onB);
            case HINGE -> hinge(PxTopLevelFunctions.RevoluteJointCreate(physics, a, onA, b, onB), spec);
            case BALL ->
                spec.isLimited()
                        ? cone(PxTopLevelFunctions.D6JointCreate(physics, a, onA, b, onB), spec.upperLimit())
                        : PxTopLevelFunctions.SphericalJointCreate(physics, a, onA, b, onB);
            case SLIDER -> slider(PxTopLevelFunctions.PrismaticJointCreate(physics, a, onA, b, onB), spec);
            case DISTANCE -> distance(PxTopLevelFunctions.DistanceJointCreate(physics, a, onA, b, onB), spec);
        };
    }

    /**
     * Whether a joint is made of two: one that holds only rotations, and one that holds only the anchor. PhysX's figure
     * for a joint's torque is wrong if the joint exerts a force too, and differently so when it solves four at once.
     */
    static boolean isSplit(JointSpec spec) {
        return Float.isFinite(spec.breakTorque()) && spec.kind() != JointSpec.Kind.DISTANCE;
    }

    /** Frees all the axes of a joint, and returns it. */
    static PxD6Joint freed(PxD6Joint joint) {
        for (PxD6AxisEnum axis : PxD6AxisEnum.values()) {
            joint.setMotion(axis, PxD6MotionEnum.eFREE);
        }
        return joint;
    }

    /** Makes a joint whose axes are all free hold the anchor of a split joint. */
    static PxJoint linearPart(PxD6Joint joint, JointSpec spec) {
        joint.setMotion(PxD6AxisEnum.eY, PxD6MotionEnum.eLOCKED);
        joint.setMotion(PxD6AxisEnum.eZ, PxD6MotionEnum.eLOCKED);
        if (spec.kind() != JointSpec.Kind.SLIDER) {
            joint.setMotion(PxD6AxisEnum.eX, PxD6MotionEnum.eLOCKED);
        } else if (spec.isLimited()) {
            joint.setMotion(PxD6AxisEnum.eX, PxD6MotionEnum.eLIMITED);
            setLinearLimits(spec, limits -> joint.setLinearLimit(PxD6AxisEnum.eX, limits));
        }
        return joint;
    }

    /** Rotates a limited hinge's reference frame to the middle of its range, so both limits are far from the wrap. */
    static Quaternionfc centredOnLimits(JointSpec spec, Quaternionfc frame) {
        if (spec.kind() != JointSpec.Kind.HINGE || !spec.isLimited()) {
            return frame;
        }
        double half = (spec.lowerLimit() + spec.upperLimit()) / 4;
        return frame.mul((float) StrictMath.sin(half), 0, 0, (float) StrictMath.cos(half), new Quaternionf());
    }

    static void setMotor(PxRevoluteJoint joint, float speed, float maxTorque) {
        joint.setDriveVelocity(speed, false);
        joint.setDriveForceLimit(maxTorque);
        joint.setRevoluteJointFlag(PxRevoluteJointFlagEnum.eDRIVE_ENABLED, maxTorque > 0);
    }

    /** A new joint has all its axes locked. */
    private static PxJoint angularPart(PxD6Joint joint, JointSpec spec) {
        for (PxD6AxisEnum axis : List.of(PxD6AxisEnum.eX, PxD6AxisEnum.eY, PxD6AxisEnum.eZ)) {
            joint.setMotion(axis, PxD6MotionEnum.eFREE);
        }
        if (spec.kind() == JointSpec.Kind.BALL) {
            freed(joint);
            return spec.isLimited() ? cone(joint, spec.upperLimit()) : joint;
        }
        if (spec.kind() == JointSpec.Kind.HINGE) {
            joint.setMotion(PxD6AxisEnum.eTWIST, spec.isLimited() ? PxD6MotionEnum.eLIMITED : PxD6MotionEnum.eFREE);
            if (spec.isLimited()) {
                setAngularLimits(joint, spec, joint::setTwistLimit);
            }
        }
        return joint;
    }

    private static void setAngularLimits(PxJoint joint, JointSpec spec, Consumer<PxJointAngularLimitPair> setter) {
        float half = (spec.upperLimit() - spec.lowerLimit()) / 2;
        PxJointAngularLimitPair limits = new PxJointAngularLimitPair(-half, half);
        setter.accept(limits);
        limits.destroy();
        joint.setConstraintFlag(PxConstraintFlagEnum.eENABLE_EXTENDED_LIMITS, WideHingeSign.isWide(spec));
    }

    private static void setLinearLimits(JointSpec spec, Consumer<PxJointLinearLimitPair> setter) {
        PxSpring rigid = new PxSpring(0, 0);
        PxJointLinearLimitPair limits = new PxJointLinearLimitPair(spec.lowerLimit(), spec.upperLimit(), rigid);
        setter.accept(limits);
        limits.destroy();
        rigid.destroy();
    }

    private static PxJoint hinge(PxRevoluteJoint joint, JointSpec spec) {
        if (spec.isLimited()) {
            setAngularLimits(joint, spec, joint::setLimit);
            joint.setRevoluteJointFlag(PxRevoluteJointFlagEnum.eLIMIT_ENABLED, true);
        }
        joint.setConstraintFlag(PxConstraintFlagEnum.eDRIVE_LIMITS_ARE_FORCES, true);
        setMotor(joint, spec.motorSpeed(), spec.motorTorque());
        return joint;
    }

    private static PxJoint cone(PxD6Joint joint, float swing) {
        joint.setMotion(PxD6AxisEnum.eTWIST, PxD6MotionEnum.eFREE);
        joint.setMotion(PxD6AxisEnum.eSWING1, PxD6MotionEnum.eLIMITED);
        joint.setMotion(PxD6AxisEnum.eSWING2, PxD6MotionEnum.eLIMITED);
        PxJointLimitCone cone = new PxJointLimitCone(swing, swing);
        joint.setSwingLimit(cone);
        cone.destroy();
        // A cone acts only on the side that the axis leans to. The pyramid around it stops a fast swing to another.
        if (swing < Math.PI / 2) {
            PxJointLimitPyramid pyramid = new PxJointLimitPyramid(-swing, swing, -swing, swing);
            joint.setPyramidSwingLimit(pyramid);
            pyramid.destroy();
        }
        return joint;
    }

    private static PxJoint slider(PxPrismaticJoint joint, JointSpec spec) {
        if (spec.isLimited()) {
            setLinearLimits(spec, joint::setLimit);
            joint.setPrismaticJointFlag(PxPrismaticJointFlagEnum.eLIMIT_ENABLED, true);
        }
        return joint;
    }

    private static PxJoint distance(PxDistanceJoint joint, JointSpec spec) {
        joint.setTolerance(SLACK);
        joint.setMinDistance(spec.lowerLimit());
        joint.setMaxDistance(spec.upperLimit());
        joint.setDistanceJointFlag(PxDistanceJointFlagEnum.eMIN_DISTANCE_ENABLED, spec.lowerLimit() > 0);
        joint.setDistanceJointFlag(PxDistanceJointFlagEnum.eMAX_DISTANCE_ENABLED, true);
        return joint;
    }
}
