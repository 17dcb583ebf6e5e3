package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A glTF mesh, not yet decoded. The nodes that use it share the object. */
final class GltfMesh {
    private final Data data;
    private final List<GltfPrimitive> primitives;
    private final int targetCount;
    private final boolean hasJoints;
    private final boolean morphsSurface;
    private @Nullable MorphWeights ownWeights;

    GltfMesh(GltfDocument document, AccessorReader accessors, int index) {
        data = document.all("meshes").get(index);
        primitives = GltfPrimitive.of(document, accessors, index);
        targetCount = primitives.stream()
                .mapToInt(primitive -> primitive.targets().size())
                .max()
                .orElse(0);
        GltfLimits.check(data, targetCount, GltfLimits.MORPH_TARGETS, "morph targets a mesh, in mesh " + index);
        hasJoints =
                primitives.stream().anyMatch(primitive -> !primitive.jointSets().isEmpty());
        morphsSurface = primitives.stream()
                .flatMap(primitive -> primitive.targets().stream())
                .filter(target -> target.kind() == Data.Kind.OBJECT)
                .flatMap(target -> target.keys().stream())
                .anyMatch(key -> key.startsWith("TEXCOORD_") || key.equals("COLOR_0"));
    }

    /** Those that have triangles and positions. */
    List<GltfPrimitive> primitives() {
        return primitives;
    }

    int targetCount() {
        return targetCount;
    }

    boolean hasJoints() {
        return hasJoints;
    }

    /** Whether a target changes texture coordinates or colours, which a {@link Mesh} cannot morph later. */
    boolean morphsSurface() {
        return morphsSurface;
    }

    /** The weights of a node, which may be absent and are then the mesh's own. */
    MorphWeights weights(Data ofNode) {
        if (ofNode.isPresent()) {
            return MorphWeights.read(ofNode, targetCount);
        }
        if (ownWeights == null) {
            ownWeights = MorphWeights.read(data.get("weights"), targetCount);
        }
        return ownWeights;
    }
}
