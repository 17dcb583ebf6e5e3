package dev.detent.render.snapshot;

import dev.detent.render.batch.BoundingBox;
import org.joml.Vector3f;

/** An axis-aligned box that starts empty and grows to contain whatever is added to it. */
final class GrowingBounds {
    final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

    /** The bounds seldom grow, so comparisons are faster than {@code Math.min}. They also skip a box of NaNs. */
    void add(BoundingBox box) {
        if (box.x - box.halfX < min.x
                || box.y - box.halfY < min.y
                || box.z - box.halfZ < min.z
                || box.x + box.halfX > max.x
                || box.y + box.halfY > max.y
                || box.z + box.halfZ > max.z) {
            add(box.x - box.halfX, box.y - box.halfY, box.z - box.halfZ);
            add(box.x + box.halfX, box.y + box.halfY, box.z + box.halfZ);
        }
    }

    void add(float x, float y, float z) {
        min.set(Math.min(min.x, x), Math.min(min.y, y), Math.min(min.z, z));
        max.set(Math.max(max.x, x), Math.max(max.y, y), Math.max(max.z, z));
    }

    boolean isEmpty() {
        return !(min.x <= max.x && min.y <= max.y && min.z <= max.z);
    }

    boolean overlapsInXy(BoundingBox box) {
        return min.x <= box.x + box.halfX
                && max.x >= box.x - box.halfX
                && min.y <= box.y + box.halfY
                && max.y >= box.y - box.halfY;
    }
}
