package dev.detent.plugin.assets.gltf;

import java.nio.ByteBuffer;

/**
 * An accessor's elements, packed tightly, with its sparse values put in. If it is normalized, its whole numbers stand
 * for fractions of their largest value.
 */
record Accessor(ByteBuffer bytes, int count, int components, int componentType, boolean normalized) {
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

    /** For a use in which whole numbers can mean only one thing, whatever the file says. */
    Accessor withNormalized(boolean fractions) {
        return new Accessor(bytes, count, components, componentType, fractions);
    }

    /** A component of an accessor of whole numbers, counted from the first element's first. */
    long whole(int at) {
        return switch (componentType) {
            case BYTE -> bytes.get(at);
            case SHORT -> bytes.getShort(2 * at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at));
            case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(2 * at));
            default -> Integer.toUnsignedLong(bytes.getInt(4 * at));
        };
    }

    float get(int element, int component) {
        int at = element * components + component;
        if (componentType == FLOAT) {
            return bytes.getFloat(Float.BYTES * at);
        }
        return normalized ? Math.max(-1, whole(at) / largest()) : (float) whole(at);
    }

    private float largest() {
        return switch (componentType) {
            case BYTE -> Byte.MAX_VALUE;
            case SHORT -> Short.MAX_VALUE;
            case UNSIGNED_BYTE -> 0xff;
            default -> 0xffff;
        };
    }
}
