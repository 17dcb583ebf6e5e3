package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Texture;
import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** Reads each material once. */
final class Materials {
    private static final String PBR = "pbrMetallicRoughness";

    /** The most telling first, since the last ones go without if there are too many mappings. */
    private static final List<Slot> SLOTS = List.of(
            new Slot(material -> material.get(PBR).get("baseColorTexture"), Material.Builder::baseColorTexture),
            new Slot(material -> material.get("emissiveTexture"), Material.Builder::emissiveTexture),
            new Slot(material -> material.get("normalTexture"), Material.Builder::normalTexture),
            new Slot(
                    material -> material.get(PBR).get("metallicRoughnessTexture"),
                    Material.Builder::metallicRoughnessTexture));

    private final Document document;
    private final Features features;
    private final Textures textures;
    private final Map<Integer, Surface> surfaces = new HashMap<>();
    private final Surface plain =
            new Surface(Material.builder().baseColor(0.6f, 0.6f, 0.6f, 1).build(), List.of());

    /** A material, and how to make each set of texture coordinates that it wants its meshes to have. */
    record Surface(Material material, List<Mapping> mappings) {}

    /** A place for a texture, in the file and in the builder. */
    private record Slot(UnaryOperator<Data> use, BiConsumer<Material.Builder, Texture> setter) {}

    Materials(Document document, Features features) {
        this.document = document;
        this.features = features;
        textures = new Textures(document);
    }

    void checkImages(Data index) {
        if (index.isPresent()) {
            Data material = document.item("materials", index);
            SLOTS.stream()
                    .map(slot -> slot.use.apply(material))
                    .filter(textures::isUsed)
                    .forEach(textures::checkImage);
        }
    }

    Surface surface(Data index) {
        return index.isPresent()
                ? surfaces.computeIfAbsent(
                        document.index("materials", index), unused -> read(document.item("materials", index)))
                : plain;
    }

    private Surface read(Data material) {
        Material.Builder builder = factors(material);
        List<Mapping> mappings = new ArrayList<>();
        for (Slot slot : SLOTS) {
            Data use = slot.use.apply(material);
            if (textures.isUsed(use)) {
                Mapping mapping = Mapping.of(use);
                if (!mappings.contains(mapping) && mappings.size() < Mesh.TEX_COORD_SETS) {
                    mappings.add(mapping);
                }
                if (mappings.contains(mapping)) {
                    slot.setter.accept(builder, textures.read(use).withTexCoordSet(mappings.indexOf(mapping)));
                } else {
                    features.leaveOut("textures on a third set or transform of coordinates");
                }
            }
        }
        if (material.get("occlusionTexture").isPresent()) {
            features.leaveOut("occlusion textures");
        }
        return new Surface(builder.build(), mappings);
    }

    private static Material.Builder factors(Data material) {
        Data pbr = material.get(PBR);
        Data extensions = material.get("extensions");
        float[] color = fractions(pbr.get("baseColorFactor").or(Data.numbers(1, 1, 1, 1)), 4);
        float[] glow = fractions(material.get("emissiveFactor").or(Data.numbers(0, 0, 0)), 3);
        float strength = extensions
                .get(Features.EMISSIVE_STRENGTH)
                .get("emissiveStrength")
                .or(1)
                .asFloat(0, Float.MAX_VALUE);
        return Material.builder()
                .baseColor(color[0], color[1], color[2], color[3])
                .metallic(fraction(pbr.get("metallicFactor").or(1)))
                .roughness(fraction(pbr.get("roughnessFactor").or(1)))
                .normalScale(material.get("normalTexture").get("scale").or(1).asFloat())
                .emissive(strength * glow[0], strength * glow[1], strength * glow[2])
                .alphaMode(material.get("alphaMode").or("OPAQUE").asEnum(Material.AlphaMode.class))
                .alphaCutoff(material.get("alphaCutoff").or(0.5).asFloat(0, Float.MAX_VALUE))
                .doubleSided(material.get("doubleSided").or(false).asBoolean())
                .unlit(extensions.get(Features.UNLIT).isPresent());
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
