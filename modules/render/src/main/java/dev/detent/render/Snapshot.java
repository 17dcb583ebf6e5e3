package dev.detent.render;

import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/**
 * All that a renderer needs for one frame, copied out of the world. Only the SDK implements it. It and its parts are
 * valid during {@link Renderer#draw} only, and any thread may read them meanwhile.
 */
public interface Snapshot {
    /** The most lights in a snapshot. */
    int MAX_LIGHTS = 16;

    /** The picture's width in pixels, which may differ from frame to frame. */
    int width();

    /** The picture's height in pixels. */
    int height();

    /** The colour where nothing is drawn. */
    Vector3fc background();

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

    /** What to draw. A batch also holds instances outside the view, which may cast shadows into it. */
    List<Batch> batches();
}
