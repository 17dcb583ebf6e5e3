package dev.detent.plugin.render.opengl;

import dev.detent.assets.Image;
import dev.detent.assets.Texture;
import java.nio.ByteBuffer;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** An sRGB image with its mipmaps. */
final class GpuImage {
    private final int id = GL33C.glGenTextures();

    GpuImage(Image image) {
        ByteBuffer pixels =
                MemoryUtil.memAlloc(image.rgba().remaining()).put(image.rgba()).flip();
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, id);
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D,
                0,
                GL33C.GL_SRGB8_ALPHA8,
                image.width(),
                image.height(),
                0,
                GL33C.GL_RGBA,
                GL33C.GL_UNSIGNED_BYTE,
                pixels);
        MemoryUtil.memFree(pixels);
        GL33C.glGenerateMipmap(GL33C.GL_TEXTURE_2D);
        set(GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR_MIPMAP_LINEAR);
    }

    void bind(Texture texture) {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, id);
        set(GL33C.GL_TEXTURE_MAG_FILTER, texture.isSmooth() ? GL33C.GL_LINEAR : GL33C.GL_NEAREST);
        set(GL33C.GL_TEXTURE_WRAP_S, code(texture.wrapU()));
        set(GL33C.GL_TEXTURE_WRAP_T, code(texture.wrapV()));
    }

    void free() {
        GL33C.glDeleteTextures(id);
    }

    private static void set(int parameter, int value) {
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, parameter, value);
    }

    private static int code(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL33C.GL_REPEAT;
            case MIRROR -> GL33C.GL_MIRRORED_REPEAT;
            case CLAMP -> GL33C.GL_CLAMP_TO_EDGE;
        };
    }
}
