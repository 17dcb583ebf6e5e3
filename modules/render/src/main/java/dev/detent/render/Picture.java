package dev.detent.render;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** A finished frame in sRGB. Immutable, and safe on any thread. */
public final class Picture {
    private final int width;
    private final int height;
    private final int[] argb;

    private Picture(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /**
     * Copies pixels of the form {@code 0xAARRGGBB}, in rows from the top.
     *
     * @throws IllegalArgumentException if a side is below 1, or the array's length is not width times height
     */
    public static Picture of(int width, int height, int[] argb) {
        if (width < 1 || height < 1 || argb.length != (long) width * height) {
            throw new IllegalArgumentException(
                    "Cannot make a picture of " + width + "x" + height + " from " + argb.length + " pixels.");
        }
        return new Picture(width, height, argb.clone());
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** A pixel as {@code 0xAARRGGBB}, where (0, 0) is at the top left. */
    public int argb(int x, int y) {
        return argb[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /** Writes it as an opaque PNG, and leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        PngWriter.write(width, height, argb, out);
    }
}
