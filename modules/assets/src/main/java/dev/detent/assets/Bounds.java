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
        float minX = Float.POSITIVE_INFINITY;
        float minY = minX;
        float minZ = minX;
        float maxX = Float.NEGATIVE_INFINITY;
        float maxY = maxX;
        float maxZ = maxX;
        // Plain comparisons are rarely true here, and so cost less than Math.min, which must look for NaN.
        for (int i = 0; i + 2 < points.length; i += 3) {
            minX = points[i] < minX ? points[i] : minX;
            maxX = points[i] > maxX ? points[i] : maxX;
            minY = points[i + 1] < minY ? points[i + 1] : minY;
            maxY = points[i + 1] > maxY ? points[i + 1] : maxY;
            minZ = points[i + 2] < minZ ? points[i + 2] : minZ;
            maxZ = points[i + 2] > maxZ ? points[i + 2] : maxZ;
        }
        return new Bounds(new Vector3f(minX, minY, minZ), new Vector3f(maxX, maxY, maxZ));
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
