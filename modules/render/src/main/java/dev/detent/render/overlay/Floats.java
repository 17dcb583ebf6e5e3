package dev.detent.render.overlay;

import dev.detent.render.Srgb;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** A list of floats that keeps its room when it is cleared. */
final class Floats {
    private final float[] linear = new float[256];
    private float[] values = new float[64];
    private int size;

    Floats() {
        for (int i = 0; i < linear.length; i++) {
            linear[i] = Srgb.toLinear(i);
        }
    }

    void clear() {
        size = 0;
    }

    int size() {
        return size;
    }

    Floats add(float value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
        return this;
    }

    /** Adds the linear red, green and blue of an sRGB colour. */
    Floats addColor(int rgb) {
        return add(linear[(rgb >> 16) & 0xff]).add(linear[(rgb >> 8) & 0xff]).add(linear[rgb & 0xff]);
    }

    void copyTo(FloatBuffer dest) {
        dest.put(values, 0, size);
    }
}
