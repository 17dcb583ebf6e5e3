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

    /** The lowest corner; the origin if the box holds nothing. */
    public Vector3fc min() {
        return min;
    }

    /** The highest corner; the origin if the box holds nothing. */
    public Vector3fc max() {
        return max;
    }
}
