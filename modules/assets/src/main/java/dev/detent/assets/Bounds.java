package dev.detent.assets;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An axis-aligned bounding box. Immutable, and safe on any thread. */
public final class Bounds {
    private final Vector3fc min;
    private final Vector3fc max;

    Bounds(Vector3f min, Vector3f max) {
        boolean empty = min.x > max.x;
        this.min = empty ? new Vector3f() : min;
        this.max = empty ? new Vector3f() : max;
    }

    /** The box around some finite points, of three floats each. */
    static Bounds of(float[] points) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f point = new Vector3f();
        for (int i = 0; i < points.length; i += 3) {
            point.set(points[i], points[i + 1], points[i + 2]);
            min.min(point);
            max.max(point);
        }
        return new Bounds(min, max);
    }

    /** The lowest corner; the origin if the box holds nothing. */
    public Vector3fc min() {
        return min;
    }

    /** The highest corner; the origin if the box holds nothing. */
    public Vector3fc max() {
        return max;
    }
}
