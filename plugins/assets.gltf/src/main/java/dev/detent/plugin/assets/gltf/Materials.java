package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Material;
import dev.detent.assets.Texture;
import dev.detent.plugin.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/** Reads each material once. */
final class Materials {
    private static final int NEAREST = 9728;
    private static final int REPEAT = 10497;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final Document document;
    private final Images images;
    private final Map<Integer, Surface> surfaces = new HashMap<>();
    private final Surface plain =
            new Surface(Material.builder().baseColor(0.6f, 0.6f, 0.6f, 1).build(), 0, new Matrix3x2f());

    /** A material, and which texture coordinates it wants its meshes to have. */
    record Surface(Material material, int texCoordSet, Matrix3x2fc texCoordTransform) {}

    Materials(Document document) {
        this.document = document;
        images = new Images(document);
    }

    Surface surface(Data index) {
        return index.isPresent()
                ? surfaces.computeIfAbsent(
                        document.index("materials", index), unused -> read(document.item("materials", index)))
                : plain;
    }

    private Surface read(Data material) {
        Data pbr = material.get("pbrMetallicRoughness");
        float[] color = fractions(pbr.get("baseColorFactor").or(Data.numbers(1, 1, 1, 1)), 4);
        Material.Builder builder = Material.builder()
                .baseColor(color[0], color[1], color[2], color[3])
                .metallic(fraction(pbr.get("metallicFactor").or(1)))
                .roughness(fraction(pbr.get("roughnessFactor").or(1)))
                .alphaMode(material.get("alphaMode").or("OPAQUE").asEnum(Material.AlphaMode.class))
                .alphaCutoff(material.get("alphaCutoff").or(0.5).asFloat(0, Float.MAX_VALUE))
                .doubleSided(material.get("doubleSided").or(false).asBoolean())
                .unlit(material.get("extensions").get("KHR_materials_unlit").isPresent());
        // Beside a texture the factor is mostly white, and on its own it would make the whole surface glow.
        if (!material.get("emissiveTexture").isPresent()) {
            float[] glow = fractions(material.get("emissiveFactor").or(Data.numbers(0, 0, 0)), 3);
            builder.emissive(glow[0], glow[1], glow[2]);
        }
        Data use = pbr.get("baseColorTexture");
        if (use.isPresent()) {
            texture(document.item("textures", use.get("index"))).ifPresent(builder::baseColorTexture);
        }
        Data transform = use.get("extensions").get("KHR_texture_transform");
        int set = transform.get("texCoord").or(use.get("texCoord")).or(0).asInt(0, Integer.MAX_VALUE);
        return new Surface(builder.build(), set, matrix(transform));
    }

    private Optional<Texture> texture(Data texture) {
        if (!texture.get("source").isPresent()) {
            return Optional.empty();
        }
        Data sampler =
                texture.get("sampler").isPresent() ? document.item("samplers", texture.get("sampler")) : Data.absent();
        return Optional.of(Texture.of(images.image(texture.get("source")))
                .withWrap(wrap(sampler.get("wrapS")), wrap(sampler.get("wrapT")))
                .withSmoothing(sampler.get("magFilter").or(0).asLong() != NEAREST));
    }

    private static Texture.Wrap wrap(Data code) {
        return switch (code.or(REPEAT).asInt(0, Integer.MAX_VALUE)) {
            case REPEAT -> Texture.Wrap.REPEAT;
            case CLAMP_TO_EDGE -> Texture.Wrap.CLAMP;
            case MIRRORED_REPEAT -> Texture.Wrap.MIRROR;
            default -> throw code.expected("one of " + List.of(REPEAT, CLAMP_TO_EDGE, MIRRORED_REPEAT));
        };
    }

    private static Matrix3x2fc matrix(Data transform) {
        float[] offset = transform.get("offset").or(Data.numbers(0, 0)).asFloats(2);
        float[] scale = transform.get("scale").or(Data.numbers(1, 1)).asFloats(2);
        return new Matrix3x2f()
                .translate(offset[0], offset[1])
                .rotate(-transform.get("rotation").or(0).asFloat())
                .scale(scale[0], scale[1]);
    }

    private static float[] fractions(Data list, int count) {
        float[] values = list.asFloats(count);
        for (int i = 0; i < count; i++) {
            values[i] = fraction(list.items().get(i));
        }
        return values;
    }

    /** Exporters overshoot by rounding, which is no reason to refuse a model. */
    private static float fraction(Data value) {
        return Math.max(0, Math.min(1, value.asFloat()));
    }
}
