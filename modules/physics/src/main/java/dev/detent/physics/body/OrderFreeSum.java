package dev.detent.physics.body;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A sum of vectors. Float addition depends on order, so each axis is summed from its lowest value
 * to its highest, and the order of the calls cannot show in the result.
 */
final class OrderFreeSum {
    private final float[][] axes = new float[3][2];
    private float[] sorted = new float[2];
    private int count;
    private int kept;

    void add(Vector3fc vector) {
        for (int axis = 0; axis < 3; axis++) {
            if (count == axes[axis].length) {
                axes[axis] = Arrays.copyOf(axes[axis], 2 * count);
            }
            axes[axis][count] = vector.get(axis);
        }
        count++;
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Fills {@code dest} with their sum, held to a limit along each axis. */
    Vector3f sum(float limit, Vector3f dest) {
        if (sorted.length < count) {
            sorted = new float[axes[0].length];
        }
        for (int axis = 0; axis < 3; axis++) {
            System.arraycopy(axes[axis], 0, sorted, 0, count);
            Arrays.sort(sorted, 0, count);
            double sum = 0;
            for (int i = 0; i < count; i++) {
                sum += sorted[i];
            }
            dest.setComponent(axis, (float) Math.max(-limit, Math.min(sum, limit)));
        }
        return dest;
    }

    /** Marks what has been added so far as safe from {@link #dropUnkept}. */
    void keep() {
        kept = count;
    }

    void dropUnkept() {
        count = kept;
    }

    void clear() {
        count = 0;
        kept = 0;
    }
}
