package dev.detent.render;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * Everything that a renderer needs for one frame, copied out of the world. Colours are linear. Only the SDK implements
 * it. The snapshot and its parts are valid only during {@link Renderer#draw}, and any thread may read them during that
 * call.
 */
public interface Snapshot {
    /** The maximum number of lights in a snapshot. */
    int MAX_LIGHTS = 16;

    /** The picture's width in pixels, which may differ from frame to frame. */
    int width();

    /** The picture's height in pixels. */
    int height();

    /** The number of anti-aliasing samples a pixel: 1, 2, 4 or 8. A renderer uses the nearest that it supports. */
    int samples();

    /** The colour where nothing is drawn. */
    Vector3fc background();

    /** The fog. It is empty unless the backend declares {@link RenderCapability#FOG}. */
    Optional<Fog> fog();

    /** Where the camera is. */
    Vector3fc eye();

    /**
     * The unit vector along which an orthographic camera looks. Every point is then seen from the opposite direction,
     * its distance for fog is measured along this vector, and its clip-space w is 1. It is empty for a perspective
     * camera, and always unless the backend declares {@link RenderCapability#ORTHOGRAPHIC}.
     */
    default Optional<Vector3fc> orthographicDirection() {
        return Optional.empty();
    }

    /**
     * The transform from the world to clip space, where x, y and z run from -w to w, y is up and the near plane is at
     * -w.
     */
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
     * Every batch of the visible levels, in view or not. A transparent batch may be followed by extra batches that
     * share its instances and hold some of its triangles, sorted for blending. A renderer frees its copies of whatever
     * these batches do not use.
     */
    List<Batch> batches();

    /**
     * The draw calls for what is in view, in order. Blended materials come last, from back to front; they test the
     * depth and do not write it.
     */
    List<Draw> draws();

    /** The draw calls for each shadow map. Draw both sides of each triangle, and treat blended materials as masked. */
    List<Draw> shadowDraws();

    /**
     * The poses of the deformed instances. It has no rows unless the backend declares {@link
     * RenderCapability#DEFORMATION}.
     */
    PoseBuffer poses();

    /** Lines, text and panels. It is empty unless the backend declares {@link RenderCapability#OVERLAY}. */
    Overlay overlay();
}
