package dev.detent.plugin.assets.gltf.image;

import dev.detent.assets.Image;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Decodes a checked image file to RGBA with stb_image. */
final class StbImageDecoder {
    private StbImageDecoder() {}

    static Image decode(ByteBuffer file) {
        ByteBuffer encoded = MemoryUtil.memAlloc(file.limit()).put(0, file, 0, file.limit());
        try {
            int[] width = new int[1];
            int[] height = new int[1];
            ByteBuffer rgba = STBImage.stbi_load_from_memory(encoded, width, height, new int[1], 4);
            if (rgba == null) {
                throw BadImageException.malformed(String.valueOf(STBImage.stbi_failure_reason()));
            }
            try {
                return Image.ofRgba(width[0], height[0], rgba);
            } finally {
                STBImage.stbi_image_free(rgba);
            }
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }
}
