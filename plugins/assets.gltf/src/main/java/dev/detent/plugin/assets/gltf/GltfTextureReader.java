package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Texture;
import dev.detent.plugin.Data;
import dev.detent.plugin.assets.gltf.image.PluginImageFormat;
import java.util.List;

/** Converts glTF textures, each an image and a sampler. */
final class GltfTextureReader {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int NEAREST_MIPMAP_NEAREST = 9984;
    private static final int LINEAR_MIPMAP_NEAREST = 9985;
    private static final int NEAREST_MIPMAP_LINEAR = 9986;
    private static final int LINEAR_MIPMAP_LINEAR = 9987;
    private static final int REPEAT = 10497;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final GltfDocument document;
    private final UnsupportedFeatures unsupported;
    private final GltfImageReader images;

    GltfTextureReader(GltfDocument document, UnsupportedFeatures unsupported) {
        this.unsupported = unsupported;
        this.document = document;
        images = new GltfImageReader(document);
    }

    /**
     * False if the material has no such texture, or if its image is only in an optional extension that nothing reads.
     */
    boolean isUsed(Data textureInfo) {
        return textureInfo.isPresent() && source(textureInfo).isPresent();
    }

    void checkImage(Data textureInfo) {
        images.check(source(textureInfo));
    }

    Texture read(Data textureInfo) {
        Data index = texture(textureInfo).get("sampler");
        Data sampler = index.isPresent() ? document.item("samplers", index) : Data.absent();
        boolean smooth = sampler.get("magFilter").or(LINEAR).asLong() != NEAREST;
        long shrinking = sampler.get("minFilter")
                .or(smooth ? LINEAR_MIPMAP_LINEAR : NEAREST_MIPMAP_LINEAR)
                .asLong();
        boolean sharpWhenShrunk =
                shrinking == NEAREST || shrinking == NEAREST_MIPMAP_NEAREST || shrinking == NEAREST_MIPMAP_LINEAR;
        boolean mipmaps = shrinking != NEAREST && shrinking != LINEAR;
        return Texture.of(images.image(source(textureInfo)))
                .withWrap(wrap(sampler.get("wrapS")), wrap(sampler.get("wrapT")))
                .withSmoothing(smooth, !sharpWhenShrunk)
                .withMipmaps(mipmaps)
                .withMipmapBlending(
                        mipmaps && shrinking != NEAREST_MIPMAP_NEAREST && shrinking != LINEAR_MIPMAP_NEAREST);
    }

    /** The index of a texture's image: an extension's if a plugin reads that, and otherwise the fallback. */
    private Data source(Data textureInfo) {
        Data texture = texture(textureInfo);
        Data source = texture.get("source");
        for (PluginImageFormat format : PluginImageFormat.values()) {
            Data preferred = texture.get("extensions").get(format.extension()).get("source");
            if (!preferred.isPresent()) {
                continue;
            }
            if (format.decoder(document.context()).isPresent()) {
                return preferred;
            }
            if (!source.isPresent()) {
                if (document.all("extensionsRequired").contains(Data.of(format.extension()))) {
                    // Opening it gives the error that says what to do.
                    source = preferred;
                } else {
                    unsupported.leaveOut("extension " + Data.of(format.extension()));
                }
            }
        }
        return source;
    }

    private Data texture(Data textureInfo) {
        return document.item("textures", textureInfo.get("index"));
    }

    private static Texture.Wrap wrap(Data code) {
        return switch (code.or(REPEAT).asInt(0, Integer.MAX_VALUE)) {
            case REPEAT -> Texture.Wrap.REPEAT;
            case CLAMP_TO_EDGE -> Texture.Wrap.CLAMP;
            case MIRRORED_REPEAT -> Texture.Wrap.MIRROR;
            default -> throw code.expected("one of " + List.of(REPEAT, CLAMP_TO_EDGE, MIRRORED_REPEAT));
        };
    }
}
