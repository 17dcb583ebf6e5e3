package dev.detent.testkit.render;

import dev.detent.engine.Engine;
import dev.detent.render.Picture;
import dev.detent.render.Rendering;
import dev.detent.render.Srgb;
import java.util.Locale;

/** Assertions on a picture's pixels. A failure names the pixel, and the expected and actual colours. */
record PictureAssert(Picture picture) {
    static PictureAssert capture(Engine engine) {
        return new PictureAssert(engine.service(Rendering.class).capture());
    }

    /** Converts a linear colour to sRGB, as {@code 0xRRGGBB}. */
    static int srgb(double red, double green, double blue) {
        return Srgb.fromLinear((float) red) << 16 | Srgb.fromLinear((float) green) << 8 | Srgb.fromLinear((float) blue);
    }

    static int grey(double light) {
        return srgb(light, light, light);
    }

    int rgb(int x, int y) {
        return picture.argb(x, y) & 0xffffff;
    }

    /** The linear green of a pixel. */
    double linearGreen(int x, int y) {
        return Srgb.toLinear((rgb(x, y) >> 8) & 0xff);
    }

    PictureAssert hasColor(int x, int y, int rgb) {
        return hasColor(x, y, rgb, 0);
    }

    PictureAssert hasColor(int x, int y, int rgb, int tolerance) {
        for (int shift = 0; shift <= 16; shift += 8) {
            if (Math.abs(((rgb(x, y) >> shift) & 0xff) - ((rgb >> shift) & 0xff)) > tolerance) {
                String message = "Expected pixel (%d, %d) to be #%06x, within %d, but found #%06x.";
                throw new AssertionError(String.format(Locale.ROOT, message, x, y, rgb, tolerance, rgb(x, y)));
            }
        }
        return this;
    }

    /** Checks the grey of a matt surface, allowing for the faint specular reflection that a backend may add. */
    PictureAssert hasMattGrey(int x, int y, double light) {
        return hasColor(x, y, grey(light * 1.03), 3);
    }

    void isOpaqueAt(int x, int y) {
        RenderCase.expect(picture.argb(x, y) >>> 24 == 0xff, "Expected the picture to be opaque.");
    }

    void matches(PictureAssert other) {
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                hasColor(x, y, other.rgb(x, y), 1);
            }
        }
    }

    /** Checks the sum of the linear green in a rectangle, where full green is 1. Right and bottom are exclusive. */
    PictureAssert hasGreenSum(int left, int top, int right, int bottom, double expected, double tolerance) {
        double sum = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                sum += linearGreen(x, y);
            }
        }
        String area = "columns " + left + " to " + (right - 1) + " and rows " + top + " to " + (bottom - 1);
        String message = "Expected the linear green in %s to add up to %.1f pixels, within %.1f, but found %.1f.";
        RenderCase.expect(
                Math.abs(sum - expected) <= tolerance,
                String.format(Locale.ROOT, message, area, expected, tolerance, sum));
        return this;
    }
}
