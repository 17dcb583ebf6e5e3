package dev.detent.plugin.assets.gltf.image;

import dev.detent.assets.Image;
import java.nio.ByteBuffer;

/** A PNG or JPEG file whose structure has been checked and whose size is known, but which is not yet decoded. */
public sealed interface EncodedImage permits PngFile, JpegFile {
    /**
     * Checks a file without decoding it.
     *
     * @throws BadImageException if it is no whole PNG or JPEG
     */
    static EncodedImage of(ByteBuffer file) {
        if (PngFile.hasSignature(file)) {
            return new PngFile(file);
        }
        if (JpegFile.hasSignature(file)) {
            return new JpegFile(file);
        }
        throw new BadImageException("is neither a PNG nor a JPEG");
    }

    /** The width in pixels. */
    int width();

    /** The height in pixels. */
    int height();

    /**
     * The pixels.
     *
     * @throws BadImageException if they are damaged
     */
    Image decode();
}
