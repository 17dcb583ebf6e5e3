package dev.detent.assets;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * An image with four bytes a pixel (red, green, blue and alpha), in rows from the top. Immutable, and safe on any
 * thread.
 */
public final class Image {
    private final int width;
    private final int height;
    private final ByteBuffer pixels;
    private final OffHeapCopy direct;

    private Image(int width, int height, byte[] rgba) {
        this.width = width;
        this.height = height;
        pixels = ByteBuffer.wrap(rgba);
        direct = OffHeapCopy.of(rgba);
    }

    /**
     * Copies the remaining bytes of a buffer.
     *
     * @throws IllegalArgumentException if there are not exactly four bytes for each pixel
     */
    public static Image ofRgba(int width, int height, ByteBuffer rgba) {
        if (width < 1 || height < 1 || rgba.remaining() != 4L * width * height) {
            throw new IllegalArgumentException(rgba.remaining() + " bytes are no image of " + width + "x" + height);
        }
        byte[] copy = new byte[rgba.remaining()];
        rgba.duplicate().get(copy);
        return new Image(width, height, copy);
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
     * {@code 0xRRGGBBAA}. The first call makes a copy outside the heap, which lasts as long as the image.
     */
    public ByteBuffer rgba() {
        return direct.view().order(ByteOrder.BIG_ENDIAN);
    }

    /** Appends the pixels to any buffer, without the lasting copy that {@link #rgba} makes. */
    public void copyRgba(ByteBuffer dest) {
        dest.put(pixels.array());
    }

    /**
     * One pixel, as {@code 0xRRGGBBAA}. Unlike {@link #rgba}, this makes no copy of the image.
     *
     * @throws IndexOutOfBoundsException if it is outside the image
     */
    public int pixel(int x, int y) {
        return pixels.getInt(4 * (Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)));
    }

    long byteSize() {
        return direct.byteSize();
    }
}
