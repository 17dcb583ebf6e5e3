package dev.detent.assets;

import java.nio.ByteBuffer;

/**
 * Decodes one format of compressed geometry. A plugin offers it as a {@code ServiceLoader} service. Users implement it.
 * Its constructor must load nothing, and several threads may call it at once.
 *
 * <p>Colliders are made from what it returns, so the result must have the same bits on every machine.
 */
public interface GeometryDecoder {
    /** The name that loaders ask for, such as {@code draco}. */
    String format();

    /**
     * Decodes a triangle mesh from a buffer that starts at position 0. The limits are checked before memory is
     * allocated.
     *
     * @param maxTriangles the most triangles that the mesh may have
     * @param maxBytes the most that its indices and attributes may take, at four bytes a number
     * @throws IllegalArgumentException if the data is damaged or past a limit; the message gives the cause
     */
    DecodedGeometry decode(ByteBuffer data, int maxTriangles, long maxBytes);
}
