package dev.detent.plugin.physics.physx;

import dev.detent.physics.JointSpec;
import org.jspecify.annotations.Nullable;
import physx.PxTopLevelFunctions;
import physx.common.PxTransform;
import physx.extensions.PxDistanceJoint;
import physx.extensions.PxDistanceJointFlagEnum;
import physx.extensions.PxJoint;
import physx.extensions.PxJointAngularLimitPair;
import physx.extensions.PxJointLimitCone;
import physx.extensions.PxJointLinearLimitPair;
import physx.extensions.PxPrismaticJoint;
import physx.extensions.PxPrismaticJointFlagEnum;
import physx.extensions.PxRevoluteJoint;
import physx.extensions.PxRevoluteJointFlagEnum;
import physx.extensions.PxSphericalJoint;
import physx.extensions.PxSphericalJointFlagEnum;
import physx.extensions.PxSpring;
import physx.physics.PxConstraintFlagEnum;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;

/** Makes PhysX's joint for each kind of spec, with its limits and its motor. */
final class JointKinds {
    /** How far a distance joint may be off before it pulls, in metres. */
    private static final float SLACK = 0.001f;

    private JointKinds() {}

    static PxJoint create(
            PxPhysics physics,
            JointSpec spec,
            @Nullable PxRigidActor a,
            PxTransform onA,
            PxRigidActor b,
            PxTransform onB) {
        return switch (spec.kind()) {
            case FIXED -> PxTopLevelFunctions.FixedJointCreate(physics, a, onA, b, onB);
            case HINGE -> hinge(PxTopLevelFunctions.RevoluteJointCreate(physics, a, onA, b, onB), spec);
            case BALL -> ball(PxTopLevelFunctions.SphericalJointCreate(physics, a, onA, b, onB), spec);
            case SLIDER -> slider(PxTopLevelFunctions.PrismaticJointCreate(physics, a, onA, b, onB), spec);
            case DISTANCE -> distance(PxTopLevelFunctions.DistanceJointCreate(physics, a, onA, b, onB), spec);
        };
    }

    static void drive(PxRevoluteJoint joint, float speed, float maxTorque) {
        joint.setDriveVelocity(speed, false);
        joint.setDriveForceLimit(maxTorque);
        joint.setRevoluteJointFlag(PxRevoluteJointFlagEnum.eDRIVE_ENABLED, maxTorque > 0);
    }

    private static PxJoint hinge(PxRevoluteJoint joint, JointSpec spec) {
        if (spec.isLimited()) {
            PxJointAngularLimitPair limits = new PxJointAngularLimitPair(spec.lowerLimit(), spec.upperLimit());
            joint.setLimit(limits);
            limits.destroy();
            joint.setRevoluteJointFlag(PxRevoluteJointFlagEnum.eLIMIT_ENABLED, true);
        }
        joint.setConstraintFlag(PxConstraintFlagEnum.eDRIVE_LIMITS_ARE_FORCES, true);
        drive(joint, spec.motorSpeed(), spec.motorTorque());
        return joint;
    }

    private static PxJoint ball(PxSphericalJoint joint, JointSpec spec) {
        if (spec.isLimited()) {
            PxJointLimitCone cone = new PxJointLimitCone(spec.upperLimit(), spec.upperLimit());
            joint.setLimitCone(cone);
            cone.destroy();
            joint.setSphericalJointFlag(PxSphericalJointFlagEnum.eLIMIT_ENABLED, true);
        }
        return joint;
    }

    private static PxJoint slider(PxPrismaticJoint joint, JointSpec spec) {
        if (spec.isLimited()) {
            PxSpring rigid = new PxSpring(0, 0);
            PxJointLinearLimitPair limits = new PxJointLinearLimitPair(spec.lowerLimit(), spec.upperLimit(), rigid);
            joint.setLimit(limits);
            limits.destroy();
            rigid.destroy();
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
