package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Texture;
import dev.detent.plugin.Data;
import java.util.List;

/** Puts images and samplers together. */
final class Textures {
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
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
        long shrinking = sampler.get("minFilter").or(0).asLong();
        return Texture.of(images.image(texture(use).get("source")))
                .withWrap(wrap(sampler.get("wrapS")), wrap(sampler.get("wrapT")))
                .withSmoothing(sampler.get("magFilter").or(0).asLong() != NEAREST)
                .withMipmaps(shrinking != NEAREST && shrinking != LINEAR);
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
