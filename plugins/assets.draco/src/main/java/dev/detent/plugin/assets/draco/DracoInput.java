package dev.detent.plugin.assets.draco;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads Draco's bytes, variable-length integers and runs of bits. */
final class DracoInput {
    private final ByteBuffer bytes;
    private long bitBuffer;
    private int bitsBuffered;

    DracoInput(ByteBuffer data) {
        bytes = data.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    int remaining() {
        return bytes.remaining();
    }

    int signedByte() {
        return bytes.get();
    }

    int unsignedByte() {
        return Byte.toUnsignedInt(bytes.get());
    }

    /** An unsigned integer of up to four bytes. */
    int integer(int size) {
        int value = 0;
        for (int i = 0; i < size; i++) {
            value |= unsignedByte() << (8 * i);
        }
        return value;
    }

    float float32() {
        return bytes.getFloat();
    }

    int varint() {
        long value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            int next = unsignedByte();
            value |= (next & 0x7FL) << shift;
            if (next < 0x80 && value <= Integer.MAX_VALUE) {
                return (int) value;
            }
        }
        throw new IllegalArgumentException("a count is out of range");
    }

    int count(long most, String what) {
        int count = varint();
        if (count > most) {
            throw new IllegalArgumentException("it has " + count + " " + what + ", where at most " + most + " fit");
        }
        return count;
    }

    ByteBuffer take(int length) {
        require(length <= bytes.remaining(), "it is cut short");
        ByteBuffer taken = bytes.slice(bytes.position(), length);
        bytes.position(bytes.position() + length);
        return taken;
    }

    /** Bytes that follow their own count. */
    ByteBuffer block() {
        return take(varint());
    }

    /** Up to 32 bits, the lowest first. */
    int bits(int count) {
        while (bitsBuffered < count) {
            bitBuffer |= (long) unsignedByte() << bitsBuffered;
            bitsBuffered += 8;
        }
        int value = (int) (bitBuffer & ((1L << count) - 1));
        bitBuffer >>>= count;
        bitsBuffered -= count;
        return value;
    }

    /** Drops the rest of the byte in which a run of bits ends. */
    void endBits() {
        bitBuffer = 0;
        bitsBuffered = 0;
    }
}
