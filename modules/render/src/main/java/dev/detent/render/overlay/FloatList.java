package dev.detent.render.overlay;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** A growable list of floats that keeps its capacity when it is cleared. */
final class FloatList {

    private float[] values = new float[64];
    private int size;

    void clear() {
        size = 0;
    }

    int size() {
        return size;
    }

    FloatList add(float value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
        return this;
    }

    void copyTo(FloatBuffer dest) {
        dest.put(values, 0, size);
    }
}
