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
    private int count;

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
        for (int axis = 0; axis < 3; axis++) {
            Arrays.sort(axes[axis], 0, count);
            double sum = 0;
            for (int i = 0; i < count; i++) {
                sum += axes[axis][i];
            }
            dest.setComponent(axis, (float) Math.max(-limit, Math.min(sum, limit)));
        }
        return dest;
    }

    void clear() {
        count = 0;
    }
}
