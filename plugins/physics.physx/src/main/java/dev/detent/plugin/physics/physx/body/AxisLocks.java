package dev.detent.plugin.physics.physx.body;

import dev.detent.physics.LockedAxis;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import physx.common.PxTransform;
import physx.physics.PxRigidDynamic;
import physx.physics.PxRigidDynamicLockFlagEnum;

/**
 * Locks a body's axes. PhysX's own locks only drop velocities between its iterations, and the solver expects the body
 * to give way. So a body that can turn about one axis at most also gets an infinite inertia about the others.
 */
final class AxisLocks {
    private AxisLocks() {}

    /** Call it when the body has just got the inertia of its shape, at its present rotation. */
    static void apply(PxRigidDynamic actor, Set<LockedAxis> locks, NativeArguments arguments) {
        Vector3f free = new Vector3f(1);
        for (LockedAxis lock : locks) {
            actor.setRigidDynamicLockFlag(flag(lock), true);
            if (lock.isRotation()) {
                free.setComponent(lock.component(), 0);
            }
        }
        if (free.lengthSquared() > 1) {
            return;
        }
        PxTransform massFrame = actor.getCMassLocalPose();
        Vector3f centre = NativeMemory.read(massFrame.getP(), new Vector3f());
        Quaternionf principalAxes = NativeMemory.read(massFrame.getQ(), new Quaternionf());
        Quaternionf worldAxes = NativeMemory.read(actor.getGlobalPose().getQ(), new Quaternionf())
                .conjugate();
        Vector3f axis = principalAxes.transformInverse(worldAxes.transform(new Vector3f(free)));
        float inertia = NativeMemory.read(actor.getMassSpaceInertiaTensor(), new Vector3f())
                .mul(axis)
                .dot(axis);
        actor.setCMassLocalPose(arguments.pose(centre, worldAxes));
        // PhysX takes zero for infinite.
        actor.setMassSpaceInertiaTensor(arguments.vector(free.mul(inertia)));
    }

    private static PxRigidDynamicLockFlagEnum flag(LockedAxis lock) {
        return switch (lock) {
            case X -> PxRigidDynamicLockFlagEnum.eLOCK_LINEAR_X;
            case Y -> PxRigidDynamicLockFlagEnum.eLOCK_LINEAR_Y;
            case Z -> PxRigidDynamicLockFlagEnum.eLOCK_LINEAR_Z;
            case ROTATION_X -> PxRigidDynamicLockFlagEnum.eLOCK_ANGULAR_X;
            case ROTATION_Y -> PxRigidDynamicLockFlagEnum.eLOCK_ANGULAR_Y;
            case ROTATION_Z -> PxRigidDynamicLockFlagEnum.eLOCK_ANGULAR_Z;
        };
    }
}
