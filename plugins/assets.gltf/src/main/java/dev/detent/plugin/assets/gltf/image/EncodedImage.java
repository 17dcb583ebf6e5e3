package dev.detent.plugin.assets.gltf.image;

import dev.detent.assets.Image;
import dev.detent.assets.LoadContext;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** An image file whose structure has been checked and whose size is known, but which is not yet decoded. */
public abstract sealed class EncodedImage permits PngFile, JpegFile, PluginImageFile {
    final ByteBuffer file;
    int width;
    int height;

    EncodedImage(ByteBuffer file) {
        this.file = file;
    }

    /**
     * Checks a file without decoding it.
     *
     * @throws BadImageException if it is damaged, or in a format that nothing reads
     */
    public static EncodedImage of(ByteBuffer file, LoadContext context) {
        if (PngFile.hasSignature(file)) {
            return new PngFile(file);
        }
        if (JpegFile.hasSignature(file)) {
            return new JpegFile(file);
        }
        for (PluginImageFormat format : PluginImageFormat.values()) {
            if (format.hasSignature(file)) {
                return new PluginImageFile(
                        file, format.decoder(context).orElseThrow(() -> format.withoutDecoder(context.file())));
            }
        }
        throw new BadImageException("is neither a PNG nor a JPEG");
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
     * Decodes the pixels to RGBA with stb_image.
     *
     * @throws BadImageException if they are damaged
     */
    public Image decode() {
        ByteBuffer encoded = MemoryUtil.memAlloc(file.limit()).put(0, file, 0, file.limit());
        try {
            int[] columns = new int[1];
            int[] rows = new int[1];
            ByteBuffer rgba = STBImage.stbi_load_from_memory(encoded, columns, rows, new int[1], 4);
            if (rgba == null) {
                throw BadImageException.malformed(String.valueOf(STBImage.stbi_failure_reason()));
            }
            try {
                return Image.ofRgba(columns[0], rows[0], rgba);
            } finally {
                STBImage.stbi_image_free(rgba);
            }
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }
}
