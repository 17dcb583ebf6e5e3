package dev.detent.plugin.physics.physx;

import dev.detent.physics.JointSpec;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.extensions.PxJoint;
import physx.extensions.PxJointActorIndexEnum;

/**
 * A hinge whose limits are more than half a turn apart.
 *
 * <p>PhysX's usual angle wraps at half a turn, so a door that passes such a limit by a hair is taken to be at the other
 * one. With extended limits the angle runs to a whole turn either way, read from the sign of the quaternion between the
 * two frames. A step keeps that sign, but a pose from outside may have either, so it is put right after each.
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

    /** Takes the angle that is within half a turn, or at half a turn the one on the side that was noted. */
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
