package dev.detent.assets;

import java.nio.ByteBuffer;

/**
 * Decodes one format of image files. A plugin offers it as a {@code ServiceLoader} service. Users implement it. Its
 * constructor must load nothing, and several threads may call it at once. Each buffer holds a whole file, from position
 * 0.
 */
public interface ImageDecoder {
    /** The media type that loaders ask for, such as {@code image/ktx2}. */
    String mediaType();

    /**
     * Reads only the size, so that the loader can check its limits first.
     *
     * @throws IllegalArgumentException if the file is damaged; the message gives the cause
     */
    PixelSize size(ByteBuffer file);

    /**
     * Decodes the pixels.
     *
     * @throws IllegalArgumentException if the file is damaged; the message gives the cause
     */
    Image decode(ByteBuffer file);

    /** The size of an image in pixels. Immutable, and safe on any thread. */
    record PixelSize(int width, int height) {}
}
