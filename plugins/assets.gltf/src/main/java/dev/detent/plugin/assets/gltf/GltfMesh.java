package dev.detent.plugin.assets.gltf;

import dev.detent.assets.Mesh;
import dev.detent.plugin.Data;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A glTF mesh, not yet decoded. The nodes that use it share the object. */
final class GltfMesh {
    private final Data data;
    private final List<GltfPrimitive> primitives;

    /** The first of the primitives with the most targets; null if there is no primitive. */
    private final @Nullable GltfPrimitive widest;

    private final boolean tooManyTargets;
    private final boolean hasJoints;
    private final boolean morphsSurface;
    private @Nullable MorphWeights ownWeights;

    GltfMesh(GltfDocument document, AccessorReader accessors, int index) {
        data = document.all("meshes").get(index);
        List<GltfPrimitive> inFile = GltfPrimitive.of(document, accessors, index);
        tooManyTargets =
                inFile.stream().anyMatch(primitive -> primitive.targets().size() > GltfLimits.MORPH_TARGETS);
        primitives = tooManyTargets
                ? inFile.stream().map(GltfPrimitive::withoutTargets).toList()
                : inFile;
        widest = primitives.stream()
                .max(Comparator.comparingInt(primitive -> primitive.targets().size()))
                .orElse(null);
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
        return widest == null ? 0 : widest.targets().size();
    }

    /** Whether the file gives it more targets than the limit. Then it has none here, and can still be shown. */
    boolean hasTooManyTargets() {
        return tooManyTargets;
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
            return read(ofNode);
        }
        if (ownWeights == null) {
            ownWeights = read(data.get("weights"));
        }
        return ownWeights;
    }

    private MorphWeights read(Data list) {
        MorphWeights weights = MorphWeights.read(list, targetCount());
        if (widest != null) {
            // Each node gets a copy, so a list that is too long must not wait for the check of the geometry.
            weights.checkCount(widest);
        }
        return weights;
    }
}
