package dev.detent.state.save.file;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.List;

/** Copies arrays of primitives to and from bytes. */
final class PrimitiveArrays {
    /** Their order is part of the format. */
    static final List<Class<?>> TYPES = List.of(
            boolean.class, byte.class, short.class, char.class, int.class, long.class, float.class, double.class);

    private static final int[] SIZES = {1, 1, 2, 2, 4, 8, 4, 8};

    private PrimitiveArrays() {}

    static int sizeOf(int type) {
        return SIZES[type];
    }

    static byte[] toBytes(Object array, int type) {
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(Array.getLength(array), SIZES[type]));
        switch (type) {
            case 0 -> {
                for (boolean flag : (boolean[]) array) {
                    bytes.put((byte) (flag ? 1 : 0));
                }
            }
            case 1 -> bytes.put((byte[]) array);
            case 2 -> bytes.asShortBuffer().put((short[]) array);
            case 3 -> bytes.asCharBuffer().put((char[]) array);
            case 4 -> bytes.asIntBuffer().put((int[]) array);
            case 5 -> bytes.asLongBuffer().put((long[]) array);
            case 6 -> bytes.asFloatBuffer().put((float[]) array);
            default -> bytes.asDoubleBuffer().put((double[]) array);
        }
        return bytes.array();
    }

    static Object fromBytes(ByteBuffer bytes, int type, int length) {
        Object array = Array.newInstance(TYPES.get(type), length);
        switch (type) {
            case 0 -> {
                for (int i = 0; i < length; i++) {
                    ((boolean[]) array)[i] = bytes.get() != 0;
                }
            }
            case 1 -> bytes.get((byte[]) array);
            case 2 -> bytes.asShortBuffer().get((short[]) array);
            case 3 -> bytes.asCharBuffer().get((char[]) array);
            case 4 -> bytes.asIntBuffer().get((int[]) array);
            case 5 -> bytes.asLongBuffer().get((long[]) array);
            case 6 -> bytes.asFloatBuffer().get((float[]) array);
            default -> bytes.asDoubleBuffer().get((double[]) array);
        }
        return array;
    }
}
