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

    private final Set<String> leftOut = new LinkedHashSet<>();
    private final boolean moves;

    Features(Document document) {
        Stream.of("animations", "skins")
                .filter(key -> !document.all(key).isEmpty())
                .forEach(leftOut::add);
        List<Data> primitives = document.all("meshes").stream()
                .flatMap(mesh -> mesh.get("primitives").items().stream())
                .toList();
        if (primitives.stream().anyMatch(primitive -> primitive.get("targets").isPresent())) {
            leaveOut("morph targets");
        }
        moves = !leftOut.isEmpty();
        if (primitives.stream().anyMatch(primitive -> Primitive.mode(primitive) < Primitive.TRIANGLES)) {
            leaveOut("points and lines");
        }
        unread(document.all("extensionsUsed")).forEach(extension -> leaveOut("extension " + extension));
    }

    static void checkRequired(List<Data> extensions) {
        List<Data> unread = unread(extensions);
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

    private static List<Data> unread(List<Data> extensions) {
        return extensions.stream()
                .filter(name -> !EXTENSIONS.contains(name.asString()))
                .toList();
    }
}
