package dev.detent.render.gpu;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Texture;
import java.util.List;
import java.util.Optional;

/**
 * The textures of a material that every stock shader can read, in the order of their bindings. More may be added. The
 * occlusion texture has no slot, since a backend opts in to it with {@link StockShader#withOcclusion}. Safe on any
 * thread.
 */
public enum TextureSlot {
    /** {@link Material#baseColorTexture}. */
    BASE_COLOR("baseColorTexture"),
    /** {@link Material#metallicRoughnessTexture}. */
    METALLIC_ROUGHNESS("metallicRoughnessTexture"),
    /** {@link Material#normalTexture}. */
    NORMAL("normalTexture"),
    /** {@link Material#emissiveTexture}. */
    EMISSIVE("emissiveTexture");

    private final String samplerName;

    TextureSlot(String samplerName) {
        this.samplerName = samplerName;
    }

    /** A material's texture in this slot, if it has one. */
    public Optional<Texture> of(Material material) {
        return switch (this) {
            case BASE_COLOR -> material.baseColorTexture();
            case METALLIC_ROUGHNESS -> material.metallicRoughnessTexture();
            case NORMAL -> material.normalTexture();
            case EMISSIVE -> material.emissiveTexture();
        };
    }

    /** Whether its image is uploaded in an sRGB format. One image may serve in slots of both kinds. */
    public boolean isSrgb() {
        return this == BASE_COLOR || this == EMISSIVE;
    }

    /** The name of its sampler in the stock shaders. */
    public String samplerName() {
        return samplerName;
    }

    /** An image followed by its mipmaps down to one pixel, averaged in linear light. Drivers' own mipmaps vary. */
    public List<Image> mipLevels(Image image) {
        return new MipmapGenerator(isSrgb()).levels(image);
    }
}
