package dev.detent.plugin.assets.gltf;

import java.nio.ByteBuffer;

/**
 * A glTF accessor's elements, packed tightly and with its sparse values applied. If it is normalized, its integers
 * stand for fractions of their type's largest value.
 */
record UnpackedAccessor(ByteBuffer bytes, int count, int components, int componentType, boolean normalized) {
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

    /** Overrides the file's {@code normalized}, for an attribute whose integers can mean only one thing. */
    UnpackedAccessor withNormalized(boolean fractions) {
        return new UnpackedAccessor(bytes, count, components, componentType, fractions);
    }

    /** One component of an integer accessor. The index counts components, not elements. */
    long integerAt(int at) {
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
        return normalized ? Math.max(-1, integerAt(at) / largest()) : (float) integerAt(at);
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
