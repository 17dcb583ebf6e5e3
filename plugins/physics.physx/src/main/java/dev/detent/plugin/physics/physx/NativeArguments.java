package dev.detent.plugin.physics.physx;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.common.PxIDENTITYEnum;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.common.PxVec3;

/** Native values that carry arguments into PhysX. Each is overwritten by its next use. */
final class NativeArguments implements AutoCloseable {
    final PxVec3 linearResult = new PxVec3(0, 0, 0);
    final PxVec3 angularResult = new PxVec3(0, 0, 0);

    private final PxTransform transform = new PxTransform(PxIDENTITYEnum.PxIdentity);
    private final PxVec3 translation = transform.getP();
    private final PxQuat orientation = transform.getQ();
    private final PxVec3 linear = new PxVec3(0, 0, 0);
    private final PxVec3 angular = new PxVec3(0, 0, 0);

    PxTransform pose(Vector3fc position, Quaternionfc rotation) {
        write(position, translation);
        orientation.setX(rotation.x());
        orientation.setY(rotation.y());
        orientation.setZ(rotation.z());
        orientation.setW(rotation.w());
        return transform;
    }

    PxVec3 linear(Vector3fc value) {
        return write(value, linear);
    }

    PxVec3 angular(Vector3fc value) {
        return write(value, angular);
    }

    static Vector3f read(PxVec3 from, Vector3f dest) {
        long xy = NativeMemory.readLong(from.getAddress());
        return dest.set(firstFloat(xy), secondFloat(xy), from.getZ());
    }

    static Vector3d read(PxVec3 from, Vector3d dest) {
        long xy = NativeMemory.readLong(from.getAddress());
        return dest.set(firstFloat(xy), secondFloat(xy), from.getZ());
    }

    static void write(Vector3dc value, PxVec3 dest) {
        dest.setX((float) value.x());
        dest.setY((float) value.y());
        dest.setZ((float) value.z());
    }

    static Quaternionf read(PxQuat from, Quaternionf dest) {
        long xy = NativeMemory.readLong(from.getAddress());
        long zw = NativeMemory.readLong(from.getAddress() + Long.BYTES);
        return dest.set(firstFloat(xy), secondFloat(xy), firstFloat(zw), secondFloat(zw));
    }

    @Override
    public void close() {
        angular.destroy();
        linear.destroy();
        transform.destroy();
        angularResult.destroy();
        linearResult.destroy();
    }

    /** Floats are read in twos, since the calls into the binding for every moving body show in a step's time. */
    private static float firstFloat(long two) {
        return Float.intBitsToFloat((int) two);
    }

    private static float secondFloat(long two) {
        return Float.intBitsToFloat((int) (two >>> Integer.SIZE));
    }

    private static PxVec3 write(Vector3fc value, PxVec3 dest) {
        dest.setX(value.x());
        dest.setY(value.y());
        dest.setZ(value.z());
        return dest;
    }
}
