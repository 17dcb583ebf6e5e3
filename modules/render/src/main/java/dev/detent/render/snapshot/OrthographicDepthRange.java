package dev.detent.render.snapshot;

import dev.detent.render.batch.BoundingBox;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The range of depths in which an orthographic camera sees any box. Only the part of a box that is in view counts, so
 * that a huge floor costs neither depth precision nor shadow detail.
 */
final class OrthographicDepthRange {
    private static final float MARGIN_OF_RANGE = 0.02f;
    private static final float MARGIN_OF_DEPTH = 0.001f;

    private final Vector3fc eye;
    private final Vector3fc forward;
    /** How far the view's rectangle reaches from the eye, along each axis of the world. */
    private final Vector3f spread;

    private float nearest = Float.POSITIVE_INFINITY;
    private float farthest;

    OrthographicDepthRange(CameraView view) {
        eye = view.eye();
        forward = view.forward();
        Vector3f right = view.worldToView().getRow(0, new Vector3f()).absolute();
        Vector3f up = view.worldToView().getRow(1, new Vector3f()).absolute();
        spread = right.mul(view.halfWidth()).fma(view.halfHeight(), up);
    }

    /** Adds a box in view, all of which lies between two depths. */
    void add(BoundingBox box, float from, float to) {
        for (int axis = 0; axis < 3; axis++) {
            float centre = (axis == 0 ? box.x : axis == 1 ? box.y : box.z) - eye.get(axis);
            float half = (axis == 0 ? box.halfX : axis == 1 ? box.halfY : box.halfZ) + spread.get(axis);
            float along = forward.get(axis);
            // The view enters and leaves the slab between two faces, unless it runs along them.
            if (Math.abs(along) > 0.01f) {
                from = Math.max(from, centre / along - half / Math.abs(along));
                to = Math.min(to, centre / along + half / Math.abs(along));
            }
        }
        nearest = Math.min(nearest, Math.min(from, to));
        farthest = Math.max(farthest, Math.max(from, to));
    }

    /** Never negative: what is behind the camera is cut away. */
    float near() {
        return farthest > 0 ? Math.max(0, nearest - margin()) : 0;
    }

    float far() {
        return farthest > 0 ? farthest + margin() : 1;
    }

    private float margin() {
        return MARGIN_OF_RANGE * (farthest - Math.max(0, nearest))
                + MARGIN_OF_DEPTH * farthest
                + 8 * Math.ulp(eye.length());
    }
}
