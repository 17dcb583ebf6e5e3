package dev.detent.render;

import org.joml.Matrix4fc;

/**
 * Describes a square depth image of the scene as a sun sees it. A renderer draws the image, and then samples it to find
 * shadows. Only the SDK implements it. Any thread may read it while its {@link Snapshot} is valid.
 */
public interface ShadowMap {
    /** The width in texels of a border that does not count as covered, so that filtering never reads past the edge. */
    int BORDER = 3;

    /** The width and height in texels, the same for all maps of a snapshot. */
    int size();

    /** The orthographic projection from the world to the map, where x, y and z run from -1 to 1. */
    Matrix4fc viewProjection();

    /** The longer side of a texel, in metres. Use it to scale the normal offset that prevents shadow acne. */
    float texelSize();
}
