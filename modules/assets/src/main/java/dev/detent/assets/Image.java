package dev.detent.assets;

import java.nio.ByteBuffer;

/** Pixels of four bytes: red, green, blue and alpha, in rows from the top. Immutable, and safe on any thread. */
public final class Image {
    private final int width;
    private final int height;
    private final ByteBuffer rgba;

    private Image(int width, int height, ByteBuffer rgba) {
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    /**
     * Copies the remaining bytes of a buffer.
     *
     * @throws IllegalArgumentException if they are not four for each pixel
     */
    public static Image ofRgba(int width, int height, ByteBuffer rgba) {
        if (width < 1 || height < 1 || rgba.remaining() != 4L * width * height) {
            throw new IllegalArgumentException(rgba.remaining() + " bytes are no image of " + width + "x" + height);
        }
        return new Image(
                width,
                height,
                ByteBuffer.allocateDirect(rgba.remaining()).put(rgba.duplicate()).flip());
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /**
     * A new read-only view of the pixels. It is direct, so LWJGL can read it, and big-endian, so {@code getInt} gives
     * {@code 0xRRGGBBAA}.
     */
    public ByteBuffer rgba() {
        return rgba.asReadOnlyBuffer();
    }
}
