package dev.detent.plugin.physics.physx.body;

import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import physx.character.PxExtendedVec3;
import physx.common.PxQuat;
import physx.common.PxVec3;
import physx.physics.PxFilterData;

/**
 * Reads and writes PhysX's memory: vectors, and the few fields of its public structures that the binding leaves out. It
 * does so through classes that the binding does wrap. The fields' offsets are the same on all of its platforms; check
 * each caller against PhysX's headers before an upgrade.
 */
public final class NativeMemory {
    /** The major and minor version of PhysX that the offsets are from. */
    public static final int VERSION = 0x0504;

    private NativeMemory() {}

    public static int readInt(long address) {
        return PxFilterData.wrapPointer(address).getWord0();
    }

    public static void writeInt(long address, int value) {
        PxFilterData.wrapPointer(address).setWord0(value);
    }

    /**
     * Reads any eight bytes, such as an address or two floats, in one call. They pass as a double, with the same bits.
     */
    public static long readLong(long address) {
        return Double.doubleToRawLongBits(PxExtendedVec3.wrapPointer(address).getX());
    }

    public static void writeLong(long address, long value) {
        writeInt(address, (int) value);
        writeInt(address + Integer.BYTES, (int) (value >>> Integer.SIZE));
    }

    public static Vector3f read(PxVec3 from, Vector3f dest) {
        long xy = readLong(from.getAddress());
        return dest.set(firstFloat(xy), secondFloat(xy), from.getZ());
    }

    public static Vector3d read(PxVec3 from, Vector3d dest) {
        long xy = readLong(from.getAddress());
        return dest.set(firstFloat(xy), secondFloat(xy), from.getZ());
    }

    public static Quaternionf read(PxQuat from, Quaternionf dest) {
        long xy = readLong(from.getAddress());
        long zw = readLong(from.getAddress() + Long.BYTES);
        return dest.set(firstFloat(xy), secondFloat(xy), firstFloat(zw), secondFloat(zw));
    }

    public static PxVec3 write(Vector3fc value, PxVec3 dest) {
        dest.setX(value.x());
        dest.setY(value.y());
        dest.setZ(value.z());
        return dest;
    }

    public static void write(Vector3dc value, PxVec3 dest) {
        dest.setX((float) value.x());
        dest.setY((float) value.y());
        dest.setZ((float) value.z());
    }

    /** Floats are read in pairs, because the native calls for every moving body are a noticeable part of a step. */
    private static float firstFloat(long two) {
        return Float.intBitsToFloat((int) two);
    }

    private static float secondFloat(long two) {
        return Float.intBitsToFloat((int) (two >>> Integer.SIZE));
    }
}
