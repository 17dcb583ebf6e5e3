package dev.detent.plugin.assets.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** An accessor's elements, packed tightly, with its sparse values put in. */
record Accessor(ByteBuffer bytes, int count, String type, int componentType) {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;

    static int componentBytes(int componentType) {
        return switch (componentType) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            default -> 4;
        };
    }

    /** A component of an accessor of whole numbers. */
    long whole(int component) {
        return switch (componentType) {
            case BYTE -> bytes.get(component);
            case SHORT -> bytes.getShort(2 * component);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(component));
            case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(2 * component));
            default -> Integer.toUnsignedLong(bytes.getInt(4 * component));
        };
    }

    /** The same values as floats, where whole numbers may stand for fractions of their largest value. */
    Accessor asFloats(boolean fractions) {
        if (componentType == FLOAT) {
            return this;
        }
        int components = bytes.limit() / componentBytes(componentType);
        ByteBuffer floats = ByteBuffer.allocate(components * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int bits =
                Byte.SIZE * componentBytes(componentType) - (componentType == BYTE || componentType == SHORT ? 1 : 0);
        float largest = (1 << bits) - 1;
        for (int i = 0; i < components; i++) {
            floats.putFloat(fractions ? Math.max(-1, whole(i) / largest) : (float) whole(i));
        }
        return new Accessor(floats.flip(), count, type, FLOAT);
    }
}
