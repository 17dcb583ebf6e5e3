package dev.detent.assets;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Map;

/**
 * What a {@link GeometryDecoder} returns. Its buffers are not copied, so only one thread at a time may use it.
 *
 * @param indices three for each triangle
 * @param attributes by their ids in the compressed data
 */
public record DecodedGeometry(int vertexCount, IntBuffer indices, Map<Integer, Attribute> attributes) {
    /** How one number is stored. Safe on any thread. */
    public enum NumberType {
        /** Eight bits, signed. */
        BYTE,
        /** Eight bits, unsigned. */
        UNSIGNED_BYTE,
        /** Sixteen bits, signed. */
        SHORT,
        /** Sixteen bits, unsigned. */
        UNSIGNED_SHORT,
        /** A float of 32 bits. */
        FLOAT
    }

    /**
     * One value for each vertex. Only one thread at a time may use it.
     *
     * @param normalized whether integers stand for fractions of their type's largest value
     * @param values little-endian, and without padding
     */
    public record Attribute(NumberType type, int components, boolean normalized, ByteBuffer values) {}
}
