package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Texture;
import dev.detent.plugin.Data;
import java.util.List;

/** Puts images and samplers together. */
final class Textures {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int NEAREST_MIPMAP_NEAREST = 9984;
    private static final int LINEAR_MIPMAP_NEAREST = 9985;
    private static final int NEAREST_MIPMAP_LINEAR = 9986;
    private static final int LINEAR_MIPMAP_LINEAR = 9987;
    private static final int REPEAT = 10497;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final Document document;
    private final Images images;

    Textures(Document document) {
        this.document = document;
        images = new Images(document);
    }

    /** Whether a material uses a texture there, and not just one whose image is in an extension. */
    boolean isUsed(Data use) {
        return use.isPresent() && texture(use).get("source").isPresent();
    }

    void checkImage(Data use) {
        images.check(texture(use).get("source"));
    }

    Texture read(Data use) {
        Data index = texture(use).get("sampler");
        Data sampler = index.isPresent() ? document.item("samplers", index) : Data.absent();
        boolean smooth = sampler.get("magFilter").or(LINEAR).asLong() != NEAREST;
        long shrinking = sampler.get("minFilter")
                .or(smooth ? LINEAR_MIPMAP_LINEAR : NEAREST_MIPMAP_LINEAR)
                .asLong();
        boolean sharpWhenShrunk =
                shrinking == NEAREST || shrinking == NEAREST_MIPMAP_NEAREST || shrinking == NEAREST_MIPMAP_LINEAR;
        boolean mipmaps = shrinking != NEAREST && shrinking != LINEAR;
        return Texture.of(images.image(texture(use).get("source")))
                .withWrap(wrap(sampler.get("wrapS")), wrap(sampler.get("wrapT")))
                .withSmoothing(smooth, !sharpWhenShrunk)
                .withMipmaps(mipmaps)
                .withMipmapBlending(
                        mipmaps && shrinking != NEAREST_MIPMAP_NEAREST && shrinking != LINEAR_MIPMAP_NEAREST);
    }

    private Data texture(Data use) {
        return document.item("textures", use.get("index"));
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
