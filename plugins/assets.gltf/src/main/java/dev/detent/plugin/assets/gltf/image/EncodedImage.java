package dev.detent.plugin.assets.gltf.image;

import dev.detent.assets.Image;
import java.nio.ByteBuffer;

/** An image file whose structure is whole and whose size is known. */
public sealed interface EncodedImage permits Png, Jpeg {
    /**
     * Checks a file without decoding it.
     *
     * @throws ImageException if it is no whole PNG or JPEG
     */
    static EncodedImage of(ByteBuffer file) {
        if (Png.startsLikeOne(file)) {
            return new Png(file);
        }
        if (Jpeg.startsLikeOne(file)) {
            return new Jpeg(file);
        }
        throw new ImageException("is neither a PNG nor a JPEG");
    }

    /** The width in pixels. */
    int width();

    /** The height in pixels. */
    int height();

    /**
     * The pixels.
     *
     * @throws ImageException if they are damaged
     */
    Image decode();
}
