package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.JointSpec;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.extensions.PxJoint;
import physx.extensions.PxJointActorIndexEnum;

/**
 * Keeps the quaternion's sign right for a wide hinge: one whose limits are more than half a turn apart.
 *
 * <p>PhysX's usual angle wraps at half a turn, so a door that passes such a limit slightly is taken to be at the other
 * one. With extended limits the angle runs to a whole turn either way, and is read from the sign of the quaternion
 * between the two frames. A step keeps that sign. A new or teleported body may have either, so it is then corrected.
 */
final class WideHingeSign {
    /** The cosine of half the angle is below this within about 10 degrees of half a turn. */
    private static final float NEAR_HALF_TURN = 0.09f;

    private final PxJoint joint;

    /** On which side of the middle of its range the hinge is taken to be, if that is in doubt. */
    private final boolean positive;

    private WideHingeSign(PxJoint joint, boolean positive) {
        this.joint = joint;
        this.positive = positive;
    }

    /** Notes the side on which a hinge is, while its sign is still right. */
    static WideHingeSign beforeTeleport(PxJoint joint) {
        return new WideHingeSign(joint, joint.getRelativeTransform().getQ().getX() >= 0);
    }

    /** Notes the side that a new hinge's pose is nearer to. */
    static WideHingeSign added(PxJoint joint) {
        PxQuat between = joint.getRelativeTransform().getQ();
        return new WideHingeSign(joint, between.getX() * between.getW() >= 0);
    }

    static boolean isWide(JointSpec spec) {
        return spec.kind() == JointSpec.Kind.HINGE
                && spec.isLimited()
                && spec.upperLimit() - spec.lowerLimit() > Math.PI;
    }

    /** Chooses the sign that gives an angle within half a turn or, near half a turn, the one on the noted side. */
    void restoreSign() {
        PxQuat between = joint.getRelativeTransform().getQ();
        float cosine = between.getW();
        if (Math.abs(cosine) < NEAR_HALF_TURN ? (between.getX() >= 0) != positive : cosine < 0) {
            PxTransform frame = joint.getLocalPose(PxJointActorIndexEnum.eACTOR0);
            PxQuat turn = frame.getQ();
            turn.setX(-turn.getX());
            turn.setY(-turn.getY());
            turn.setZ(-turn.getZ());
            turn.setW(-turn.getW());
            joint.setLocalPose(PxJointActorIndexEnum.eACTOR0, frame);
        }
    }
}
