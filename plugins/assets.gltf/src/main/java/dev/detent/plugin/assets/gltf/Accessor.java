package dev.detent.plugin.assets.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** An accessor's elements, packed tightly, with its sparse values put in. */
record Accessor(ByteBuffer bytes, int count, String type, int componentType) {
    static final int UNSIGNED_BYTE = 5121;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;

    static int componentBytes(int componentType) {
        return componentType == UNSIGNED_BYTE ? 1 : componentType == UNSIGNED_SHORT ? 2 : 4;
    }

    /** A component of an accessor of whole numbers. */
    long whole(int component) {
        return switch (componentType) {
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(component));
            case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(2 * component));
            default -> Integer.toUnsignedLong(bytes.getInt(4 * component));
        };
    }

    /** The same values as floats, where whole numbers stand for fractions of their largest value. */
    Accessor asFloats() {
        if (componentType == FLOAT) {
            return this;
        }
        int components = bytes.limit() / componentBytes(componentType);
        ByteBuffer floats = ByteBuffer.allocate(components * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < components; i++) {
            floats.putFloat(whole(i) / (componentType == UNSIGNED_BYTE ? 255f : 65535f));
        }
        return new Accessor(floats.flip(), count, type, FLOAT);
    }
}
