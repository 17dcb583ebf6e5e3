package dev.detent.plugin.render.opengl;

import dev.detent.assets.Image;
import dev.detent.assets.Texture;
import dev.detent.render.gpu.Residents;
import dev.detent.render.gpu.TextureLimit;
import dev.detent.render.gpu.TextureSlot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lwjgl.opengl.GL33C;

/** The OpenGL textures of the images in use, with their mipmaps, and the sampler objects that they share. */
final class GlTextureCache {
    private final TextureLimit limit;
    private final Map<SamplerKey, Integer> samplers = new HashMap<>();
    private final GlUploader uploader;
    private final Residents<Image, Integer> srgb = residents(TextureSlot.BASE_COLOR, GL33C.GL_SRGB8_ALPHA8);
    private final Residents<Image, Integer> linear = residents(TextureSlot.NORMAL, GL33C.GL_RGBA8);

    private record SamplerKey(int wrapS, int wrapT, int magFilter, int minFilter) {}

    GlTextureCache(GlUploader uploader, Consumer<String> warnings) {
        limit = new TextureLimit(GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_SIZE), warnings);
        this.uploader = uploader;
    }

    int use(TextureSlot slot, Image image) {
        return (slot.isSrgb() ? srgb : linear).use(image);
    }

    int sampler(Texture texture) {
        return samplers.computeIfAbsent(
                new SamplerKey(
                        wrapMode(texture.wrapU()),
                        wrapMode(texture.wrapV()),
                        filter(texture.isSmooth()),
                        minFilter(texture)),
                GlTextureCache::newSampler);
    }

    void sweep() {
        srgb.sweep();
        linear.sweep();
    }

    int size() {
        return srgb.size() + linear.size();
    }

    private Residents<Image, Integer> residents(TextureSlot slot, int format) {
        return new Residents<>(
                image -> upload(limit.mipLevels(slot, image), format), texture -> GL33C.glDeleteTextures(texture));
    }

    private int upload(List<Image> levels, int format) {
        int texture = GL33C.glGenTextures();
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + GlShaderVariants.textureUnit(TextureSlot.BASE_COLOR));
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
        for (int level = 0; level < levels.size(); level++) {
            uploader.uploadImage(level, format, levels.get(level));
        }
        return texture;
    }

    private static int newSampler(SamplerKey key) {
        int sampler = GL33C.glGenSamplers();
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_MAG_FILTER, key.magFilter());
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_MIN_FILTER, key.minFilter());
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_WRAP_S, key.wrapS());
        GL33C.glSamplerParameteri(sampler, GL33C.GL_TEXTURE_WRAP_T, key.wrapT());
        return sampler;
    }

    private static int minFilter(Texture texture) {
        boolean smooth = texture.isSmoothWhenShrunk();
        if (!texture.hasMipmaps()) {
            return filter(smooth);
        }
        if (texture.blendsMipmaps()) {
            return smooth ? GL33C.GL_LINEAR_MIPMAP_LINEAR : GL33C.GL_NEAREST_MIPMAP_LINEAR;
        }
        return smooth ? GL33C.GL_LINEAR_MIPMAP_NEAREST : GL33C.GL_NEAREST_MIPMAP_NEAREST;
    }

    private static int filter(boolean smooth) {
        return smooth ? GL33C.GL_LINEAR : GL33C.GL_NEAREST;
    }

    private static int wrapMode(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GL33C.GL_REPEAT;
            case MIRROR -> GL33C.GL_MIRRORED_REPEAT;
            case CLAMP -> GL33C.GL_CLAMP_TO_EDGE;
        };
    }
}
