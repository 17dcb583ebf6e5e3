package dev.detent.plugin.assets.gltf;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A mesh with the skin and morph weights that a node gives it. Nodes with equal ones share their vertices. */
record PosedMesh(int mesh, OptionalInt skin, Optional<MorphWeights> weights) {
    /** A primitive that names no joints cannot follow a skin, and so stays with its node. */
    boolean isSkinned(GltfPrimitive primitive) {
        return skin.isPresent() && !primitive.jointSets().isEmpty();
    }

    List<Integer> activeTargets(GltfPrimitive primitive) {
        return weights.map(given -> given.activeTargets(primitive)).orElse(List.of());
    }
}
