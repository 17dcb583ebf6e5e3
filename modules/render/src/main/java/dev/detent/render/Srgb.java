package dev.detent.render;

import java.util.stream.IntStream;

/** Converts between the sRGB bytes of files and screens and the linear light that shading uses. Safe on any thread. */
public final class Srgb {
    private static final double[] LINEAR_BY_BYTE =
            IntStream.range(0, 256).mapToDouble(Srgb::decode).toArray();

    private Srgb() {}

    /** Converts an sRGB byte from 0 to 255 to a linear value from 0 to 1. */
    public static float toLinear(int encoded) {
        return (float) (encoded >= 0 && encoded <= 255 ? LINEAR_BY_BYTE[encoded] : decode(encoded));
    }

    /** Converts a linear value to the nearest sRGB byte; anything above 1 gives 255. */
    public static int fromLinear(float light) {
        double value = light <= 0.0031308 ? light * 12.92 : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
        return (int) Math.max(0, Math.min(255, value * 255 + 0.5));
    }

    private static double decode(int encoded) {
        double value = encoded / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
