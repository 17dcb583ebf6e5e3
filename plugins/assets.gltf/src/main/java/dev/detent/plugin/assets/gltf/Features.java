package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is read of glTF, and what one model loses by that. */
final class Features {
    static final String UNLIT = "KHR_materials_unlit";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";

    private static final List<String> EXTENSIONS =
            List.of(EMISSIVE_STRENGTH, UNLIT, "KHR_mesh_quantization", TEXTURE_TRANSFORM);

    /** These add to a file without changing its meshes or their materials, so it can go without even if it asks. */
    private static final Set<String> BESIDE_MESHES = Set.of(
            "EXT_lights_ies",
            "EXT_lights_image_based",
            "KHR_animation_pointer",
            "KHR_lights_punctual",
            "KHR_materials_variants",
            "KHR_node_hoverability",
            "KHR_node_selectability",
            "KHR_xmp",
            "KHR_xmp_json_ld",
            "MSFT_lod");

    private final Set<String> leftOut = new LinkedHashSet<>();
    private final boolean moves;

    Features(Document document) {
        moves = !document.all("animations").isEmpty();
        if (moves) {
            leaveOut("animations");
        }
        if (document.all("meshes").stream()
                .flatMap(mesh -> mesh.get("primitives").items().stream())
                .anyMatch(primitive -> Primitive.mode(primitive) < Primitive.TRIANGLES)) {
            leaveOut("points and lines");
        }
        Stream.of("extensionsUsed", "extensionsRequired")
                .flatMap(list -> unread(document.all(list)))
                .forEach(extension -> leaveOut("extension " + extension));
    }

    static void checkRequired(List<Data> extensions) {
        List<Data> unread = unread(extensions)
                .filter(name -> !BESIDE_MESHES.contains(name.asString()))
                .toList();
        if (!unread.isEmpty()) {
            String names = unread.stream().map(Data::toString).collect(Collectors.joining(" and "));
            throw unread.get(0)
                    .error("it requires the extension " + names + "; export it without, since only "
                            + String.join(", ", EXTENSIONS) + " are read");
        }
    }

    void leaveOut(String feature) {
        leftOut.add(feature);
    }

    /** One sentence for all that is left out, if anything is. */
    Optional<String> warning() {
        String start = moves ? "drawn at rest, without its " : "drawn without its ";
        return leftOut.isEmpty() ? Optional.empty() : Optional.of(start + String.join(", ", leftOut));
    }

    private static Stream<Data> unread(List<Data> extensions) {
        return extensions.stream().filter(name -> !EXTENSIONS.contains(name.asString()));
    }
}
