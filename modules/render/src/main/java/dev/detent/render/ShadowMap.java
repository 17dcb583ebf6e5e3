package dev.detent.render;

import org.joml.Matrix4fc;

/**
 * A square depth image, seen from a sun, that a renderer draws and then looks shadows up in. Only the SDK implements
 * it. Any thread may read it while its {@link Snapshot} is valid.
 */
public interface ShadowMap {
    /** The texels along each edge that do not count as covered, so that a filter never reads past the image. */
    int BORDER = 3;

    /** The texels along each side, the same for all maps of a snapshot. */
    int size();

    /** The parallel projection from the world to the map, where x, y and z run from -1 to 1. */
    Matrix4fc viewProjection();

    /** The longer side of a texel in metres, by which to move a look-up off its own surface. */
    float texelSize();
}
