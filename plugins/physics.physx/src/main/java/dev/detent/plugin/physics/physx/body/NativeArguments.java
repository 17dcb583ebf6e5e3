package dev.detent.plugin.physics.physx.body;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import physx.common.PxIDENTITYEnum;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.common.PxVec3;

/**
 * Reusable native vectors and a transform, for passing arguments to PhysX. Each is overwritten by its next use, so a
 * call that takes two vectors needs {@link #secondVector} too.
 */
public final class NativeArguments implements AutoCloseable {
    public final PxVec3 linearResult = new PxVec3(0, 0, 0);
    public final PxVec3 angularResult = new PxVec3(0, 0, 0);

    private final PxTransform transform = new PxTransform(PxIDENTITYEnum.PxIdentity);
    private final PxVec3 translation = transform.getP();
    private final PxQuat orientation = transform.getQ();
    private final PxVec3 vector = new PxVec3(0, 0, 0);
    private final PxVec3 secondVector = new PxVec3(0, 0, 0);

    public PxTransform pose(Vector3fc position, Quaternionfc rotation) {
        NativeMemory.write(position, translation);
        orientation.setX(rotation.x());
        orientation.setY(rotation.y());
        orientation.setZ(rotation.z());
        orientation.setW(rotation.w());
        return transform;
    }

    public PxVec3 vector(Vector3fc value) {
        return NativeMemory.write(value, vector);
    }

    public PxVec3 secondVector(Vector3fc value) {
        return NativeMemory.write(value, secondVector);
    }

    @Override
    public void close() {
        secondVector.destroy();
        vector.destroy();
        transform.destroy();
        angularResult.destroy();
        linearResult.destroy();
    }
}
