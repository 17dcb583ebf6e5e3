package dev.detent.plugin.physics.physx.memory;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import physx.common.PxIDENTITYEnum;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.common.PxVec3;

/**
 * Reusable native vectors and a transform, for passing arguments to PhysX. Each is overwritten by its next use. A call
 * that takes two vectors uses {@link #linear} for one and {@link #angular} for the other, whatever they mean.
 */
public final class NativeArguments implements AutoCloseable {
    public final PxVec3 linearResult = new PxVec3(0, 0, 0);
    public final PxVec3 angularResult = new PxVec3(0, 0, 0);

    private final PxTransform transform = new PxTransform(PxIDENTITYEnum.PxIdentity);
    private final PxVec3 translation = transform.getP();
    private final PxQuat orientation = transform.getQ();
    private final PxVec3 linear = new PxVec3(0, 0, 0);
    private final PxVec3 angular = new PxVec3(0, 0, 0);

    public PxTransform pose(Vector3fc position, Quaternionfc rotation) {
        write(position, translation);
        orientation.setX(rotation.x());
        orientation.setY(rotation.y());
        orientation.setZ(rotation.z());
        orientation.setW(rotation.w());
        return transform;
    }

    public PxVec3 linear(Vector3fc value) {
        return write(value, linear);
    }

    public PxVec3 angular(Vector3fc value) {
        return write(value, angular);
    }

    @Override
    public void close() {
        angular.destroy();
        linear.destroy();
        transform.destroy();
        angularResult.destroy();
        linearResult.destroy();
    }

    private static PxVec3 write(Vector3fc value, PxVec3 dest) {
        dest.setX(value.x());
        dest.setY(value.y());
        dest.setZ(value.z());
        return dest;
    }
}
