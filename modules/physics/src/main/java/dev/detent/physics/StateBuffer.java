package dev.detent.physics;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/**
 * The bytes of a {@link Simulation#saveState simulation's state}. Writes append, and the buffer grows as needed. Reads
 * go from the start, in the order of the writes. Each read checks what it finds, and throws
 * {@link IllegalArgumentException} if the bytes have run out or the value is out of range. For one thread at a time.
 */
public final class StateBuffer {
    /** Its position is the number of bytes written. */
    private ByteBuffer bytes;

    private int readPosition;

    /** Makes an empty buffer. */
    public StateBuffer() {
        this(new byte[0]);
    }

    /** Makes a buffer that holds a copy of some bytes. */
    public StateBuffer(byte[] content) {
        bytes = ByteBuffer.wrap(content.clone()).order(ByteOrder.LITTLE_ENDIAN).position(content.length);
    }

    /** Empties it, and keeps its memory. */
    public void clear() {
        bytes.clear();
        readPosition = 0;
    }

    /** Has the next read start at the first byte. */
    public void rewind() {
        readPosition = 0;
    }

    /** How many bytes are left to read. */
    public int remaining() {
        return bytes.position() - readPosition;
    }

    /** A copy of all that was written. */
    public byte[] toByteArray() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    /** Appends one byte. */
    public void writeBoolean(boolean value) {
        withRoomFor(1).put((byte) (value ? 1 : 0));
    }

    /** Appends four bytes. */
    public void writeInt(int value) {
        withRoomFor(Integer.BYTES).putInt(value);
    }

    /** Appends four bytes. */
    public void writeFloat(float value) {
        withRoomFor(Float.BYTES).putFloat(value);
    }

    /** Appends eight bytes. */
    public void writeDouble(double value) {
        withRoomFor(Double.BYTES).putDouble(value);
    }

    /** Appends a range of an array, without its length. */
    public void writeBytes(byte[] values, int from, int count) {
        Objects.checkFromIndexSize(from, count, values.length);
        withRoomFor(count).put(values, from, count);
    }

    /** Reads a boolean. */
    public boolean readBoolean() {
        byte value = bytes.get(take(1));
        check(value == 0 || value == 1, "a flag is neither true nor false");
        return value == 1;
    }

    /** Reads any int. */
    public int readInt() {
        return bytes.getInt(take(Integer.BYTES));
    }

    /** Reads an int from one bound to another, both included. */
    public int readInt(int min, int max) {
        int value = readInt();
        check(value >= min && value <= max, "a whole number is out of range");
        return value;
    }

    /** Reads a float that is no further from zero than a limit. */
    public float readFloat(float limit) {
        float value = bytes.getFloat(take(Float.BYTES));
        check(Math.abs(value) <= limit, "a number is out of range");
        return value;
    }

    /** Reads a double that is no further from zero than a limit. */
    public double readDouble(double limit) {
        double value = bytes.getDouble(take(Double.BYTES));
        check(Math.abs(value) <= limit, "a number is out of range");
        return value;
    }

    /** Fills a range of an array. */
    public void readBytes(byte[] dest, int from, int count) {
        Objects.checkFromIndexSize(from, count, dest.length);
        bytes.get(take(count), dest, from, count);
    }

    /**
     * Makes a backend's own check of what it has read.
     *
     * @param problem what is wrong otherwise, such as "a joint is listed twice"
     * @throws IllegalArgumentException unless the condition holds
     */
    public void check(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem + " near byte " + readPosition + " of the simulation's state");
        }
    }

    private int take(int count) {
        check(count <= remaining(), "the bytes run out");
        readPosition += count;
        return readPosition - count;
    }

    private ByteBuffer withRoomFor(int count) {
        if (bytes.remaining() < count) {
            int capacity = Math.max(Math.addExact(bytes.position(), count), bytes.capacity() * 2);
            bytes = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(bytes.flip());
        }
        return bytes;
    }
}
