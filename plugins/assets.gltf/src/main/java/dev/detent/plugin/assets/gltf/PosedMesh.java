package dev.detent.plugin.assets.gltf;

import java.util.OptionalInt;

/** A mesh with the skin and morph weights that a node gives it. Nodes with equal ones share their default pose. */
record PosedMesh(GltfMesh mesh, OptionalInt skin, MorphWeights weights) {
    /**
     * What decides a mesh's data before it is posed. Nodes with equal ones share that data.
     *
     * @param baked the weights with which texture coordinates and colours are morphed, once and for all
     */
    record UnposedMesh(GltfMesh mesh, boolean skinned, MorphWeights baked) {
        /** A primitive that names no joints cannot follow a skin, and so stays with its node. */
        boolean isSkinned(GltfPrimitive primitive) {
            return skinned && !primitive.jointSets().isEmpty();
        }
    }

    UnposedMesh unposed() {
        return new UnposedMesh(mesh, skin.isPresent(), mesh.morphsSurface() ? weights : MorphWeights.NONE);
    }
}
