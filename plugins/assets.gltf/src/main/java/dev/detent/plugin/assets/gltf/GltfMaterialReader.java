package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Texture;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** Converts a model's glTF materials, each once. */
final class GltfMaterialReader {
    private static final String PBR = "pbrMetallicRoughness";

    /** The most important first, since the last ones are dropped if a material needs too many sets of coordinates. */
    private static final List<TextureSlot> SLOTS = List.of(
            new TextureSlot(material -> material.get(PBR).get("baseColorTexture"), Material.Builder::baseColorTexture),
            new TextureSlot(material -> material.get("emissiveTexture"), Material.Builder::emissiveTexture),
            new TextureSlot(material -> material.get("normalTexture"), Material.Builder::normalTexture),
            new TextureSlot(
                    material -> material.get(PBR).get("metallicRoughnessTexture"),
                    Material.Builder::metallicRoughnessTexture));

    private final GltfDocument document;
    private final UnsupportedFeatures unsupported;
    private final GltfTextureReader textures;
    private final Map<Integer, MappedMaterial> cache = new HashMap<>();
    private final MappedMaterial defaultMaterial =
            new MappedMaterial(Material.builder().baseColor(0.6f, 0.6f, 0.6f, 1).build(), List.of());

    private boolean occlusionFailed;

    /** A material, and how to make each set of texture coordinates that its meshes need. */
    record MappedMaterial(Material material, List<TexCoordMapping> mappings) {}

    /** One kind of texture: where a glTF material has it, and how to set it on the builder. */
    private record TextureSlot(UnaryOperator<Data> textureInfo, BiConsumer<Material.Builder, Texture> setter) {}

    GltfMaterialReader(GltfDocument document, UnsupportedFeatures unsupported) {
        this.document = document;
        this.unsupported = unsupported;
        textures = new GltfTextureReader(document, unsupported);
    }

    void checkImages(Data index) {
        if (index.isPresent()) {
            Data material = document.item("materials", index);
            SLOTS.stream()
                    .map(slot -> slot.textureInfo.apply(material))
                    .filter(textures::isUsed)
                    .forEach(textures::checkImage);
        }
    }

    MappedMaterial material(Data index) {
        return index.isPresent()
                ? cache.computeIfAbsent(
                        document.index("materials", index), unused -> read(document.item("materials", index)))
                : defaultMaterial;
    }

    private MappedMaterial read(Data material) {
        Material.Builder builder = factors(material);
        List<TexCoordMapping> mappings = new ArrayList<>();
        for (TextureSlot slot : SLOTS) {
            Data textureInfo = slot.textureInfo.apply(material);
            if (textures.isUsed(textureInfo)) {
                coordinateSet(textureInfo, mappings)
                        .ifPresent(set -> slot.setter.accept(
                                builder, textures.read(textureInfo).withTexCoordSet(set)));
            }
        }
        addOcclusion(material.get("occlusionTexture"), builder, mappings);
        return new MappedMaterial(builder.build(), mappings);
    }

    /**
     * A model can be shown without occlusion, so a fault in it is only a warning, and its images get only what the
     * others leave of the limits. After one fault no more are tried, since many materials may share the bad image.
     */
    private void addOcclusion(Data textureInfo, Material.Builder builder, List<TexCoordMapping> mappings) {
        try {
            OptionalInt set = textureInfo.isPresent() ? coordinateSet(textureInfo, mappings) : OptionalInt.empty();
            if (set.isPresent() && !occlusionFailed && textures.isUsed(textureInfo)) {
                builder.occlusionStrength(fraction(textureInfo.get("strength").or(1)))
                        .occlusionTexture(textures.read(textureInfo).withTexCoordSet(set.getAsInt()));
            }
        } catch (InputException e) {
            if (!occlusionFailed) {
                unsupported.leaveOut("occlusion textures (" + e.getMessage() + ")");
            }
            occlusionFailed = true;
        }
    }

    /** Finds a texture's mapping in the list, or adds it. Empty if a mesh has no room for it. */
    private OptionalInt coordinateSet(Data textureInfo, List<TexCoordMapping> mappings) {
        TexCoordMapping mapping = TexCoordMapping.of(textureInfo);
        if (!mappings.contains(mapping)) {
            if (mappings.size() == Mesh.TEX_COORD_SETS) {
                unsupported.leaveOut("textures on a third set or transform of coordinates");
                return OptionalInt.empty();
            }
            mappings.add(mapping);
        }
        return OptionalInt.of(mappings.indexOf(mapping));
    }

    private static Material.Builder factors(Data material) {
        Data pbr = material.get(PBR);
        Data extensions = material.get("extensions");
        float[] color = fractions(pbr.get("baseColorFactor").or(Data.numbers(1, 1, 1, 1)), 4);
        float[] emissive = fractions(material.get("emissiveFactor").or(Data.numbers(0, 0, 0)), 3);
        float strength = extensions
                .get(UnsupportedFeatures.EMISSIVE_STRENGTH)
                .get("emissiveStrength")
                .or(1)
                .asFloat(0, Float.MAX_VALUE);
        return Material.builder()
                .baseColor(color[0], color[1], color[2], color[3])
                .metallic(fraction(pbr.get("metallicFactor").or(1)))
                .roughness(fraction(pbr.get("roughnessFactor").or(1)))
                .normalScale(material.get("normalTexture").get("scale").or(1).asFloat())
                .emissive(strength * emissive[0], strength * emissive[1], strength * emissive[2])
                .alphaMode(material.get("alphaMode").or("OPAQUE").asEnum(Material.AlphaMode.class))
                .alphaCutoff(material.get("alphaCutoff").or(0.5).asFloat(0, Float.MAX_VALUE))
                .doubleSided(material.get("doubleSided").or(false).asBoolean())
                .unlit(extensions.get(UnsupportedFeatures.UNLIT).isPresent());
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
