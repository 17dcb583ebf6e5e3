package dev.detent.plugin.physics.physx;

import physx.character.PxExtendedVec3;
import physx.physics.PxFilterData;

/**
 * Reaches the few fields of PhysX's public structures that the binding leaves out, through a class that it does wrap.
 * Their offsets are the same on all of its platforms. Check each caller against PhysX's headers before an upgrade.
 */
final class NativeMemory {
    /** The major and minor version of PhysX that the offsets are from. */
    static final int VERSION = 0x0504;

    private NativeMemory() {}

    static int readInt(long address) {
        return PxFilterData.wrapPointer(address).getWord0();
    }

    static void writeInt(long address, int value) {
        PxFilterData.wrapPointer(address).setWord0(value);
    }

    /** Any eight bytes, such as an address or two floats, in one call. They pass as a double, whose bits are kept. */
    static long readLong(long address) {
        return Double.doubleToRawLongBits(PxExtendedVec3.wrapPointer(address).getX());
    }

    static void writeLong(long address, long value) {
        writeInt(address, (int) value);
        writeInt(address + Integer.BYTES, (int) (value >>> Integer.SIZE));
    }
}
