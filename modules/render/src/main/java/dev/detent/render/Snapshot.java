package dev.detent.render;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * All that a renderer needs for one frame, copied out of the world. Colours are linear. Only the SDK implements it. It
 * and its parts are valid during {@link Renderer#draw} only, and any thread may read them meanwhile.
 */
public interface Snapshot {
    /** The most lights in a snapshot. */
    int MAX_LIGHTS = 16;

    /** The picture's width in pixels, which may differ from frame to frame. */
    int width();

    /** The picture's height in pixels. */
    int height();

    /** The samples that a pixel should have: 1, 2, 4 or 8. A renderer takes the nearest number that it can. */
    int samples();

    /** The colour where nothing is drawn. */
    Vector3fc background();

    /** The fog. It is empty unless the backend declares {@link RenderCapability#FOG}. */
    Optional<Fog> fog();

    /** Where the camera is. */
    Vector3fc eye();

    /** From the world to clip space, where x, y and z run from -w to w, y is up and the near plane is at -w. */
    Matrix4fc viewProjection();

    /** The ambient light on a surface that faces up. */
    Vector3fc skyLight();

    /** The ambient light on a surface that faces down. */
    Vector3fc groundLight();

    /** The suns and point lights. Only the first can have shadow maps. */
    List<Light> lights();

    /** The shadow maps of the first light; empty if there is none. */
    List<ShadowMap> shadowMaps();

    /**
     * Every batch of the shown levels, in view or not. A see-through one may be followed by others that have its
     * instances, and some of its triangles in blending order. A renderer frees its copies of whatever these do not use.
     */
    List<Batch> batches();

    /**
     * What is in view, in the order to draw it. Blended materials come last, each after what it hides; they test the
     * depth and do not write it.
     */
    List<Draw> draws();

    /** What to draw into each shadow map, with both sides of each triangle. A blended material counts as a mask. */
    List<Draw> shadowDraws();

    /** Lines, text and panels. It is empty unless the backend declares {@link RenderCapability#OVERLAY}. */
    Overlay overlay();
}
