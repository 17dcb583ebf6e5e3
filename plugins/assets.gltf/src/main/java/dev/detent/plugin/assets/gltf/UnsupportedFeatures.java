package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import dev.detent.plugin.assets.gltf.image.PluginImageFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the glTF features that a model uses and the loader leaves out, for a warning; and refuses required ones. */
final class UnsupportedFeatures {
    static final String UNLIT = "KHR_materials_unlit";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final String LIGHTS = "KHR_lights_punctual";

    private static final List<String> SUPPORTED_EXTENSIONS = List.of(
            INSTANCING,
            LIGHTS,
            EMISSIVE_STRENGTH,
            UNLIT,
            "KHR_mesh_quantization",
            DracoReader.EXTENSION,
            MeshoptReader.EXT,
            MeshoptReader.KHR,
            PluginImageFormat.KTX2.extension(),
            PluginImageFormat.WEBP.extension(),
            TEXTURE_TRANSFORM);

    /** These change neither meshes nor materials, so a model loads without them even if it lists them as required. */
    private static final Set<String> IGNORABLE_EXTENSIONS = Set.of(
            "EXT_lights_ies",
            "EXT_lights_image_based",
            "KHR_animation_pointer",
            "KHR_materials_variants",
            "KHR_node_hoverability",
            "KHR_node_selectability",
            "KHR_xmp",
            "KHR_xmp_json_ld",
            "MSFT_lod");

    private final Set<String> leftOut = new LinkedHashSet<>();

    UnsupportedFeatures(GltfDocument document) {
        if (document.all("meshes").stream()
                .flatMap(mesh -> mesh.get("primitives").items().stream())
                .anyMatch(primitive -> GltfPrimitive.mode(primitive) < GltfPrimitive.TRIANGLES)) {
            leaveOut("points and lines");
        }
        Stream.of("extensionsUsed", "extensionsRequired")
                .flatMap(list -> unsupported(document.all(list)))
                .forEach(extension -> leaveOut("extension " + extension));
    }

    static void checkRequired(List<Data> extensions) {
        List<Data> unsupported = unsupported(extensions)
                .filter(name -> !IGNORABLE_EXTENSIONS.contains(name.asString()))
                .toList();
        if (!unsupported.isEmpty()) {
            String names = unsupported.stream().map(Data::toString).collect(Collectors.joining(" and "));
            throw unsupported
                    .get(0)
                    .error("it requires the extension " + names + "; export it without, since only "
                            + String.join(", ", SUPPORTED_EXTENSIONS) + " are read");
        }
    }

    void leaveOut(String feature) {
        leftOut.add(feature);
    }

    /** One sentence for all that is left out, if anything is. */
    Optional<String> warning() {
        return leftOut.isEmpty() ? Optional.empty() : Optional.of("drawn without its " + String.join(", ", leftOut));
    }

    private static Stream<Data> unsupported(List<Data> extensions) {
        return extensions.stream().filter(name -> !SUPPORTED_EXTENSIONS.contains(name.asString()));
    }
}
