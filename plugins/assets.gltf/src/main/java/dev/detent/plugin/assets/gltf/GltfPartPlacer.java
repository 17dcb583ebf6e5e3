package dev.detent.plugin.assets.gltf;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Model;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;

/** Adds a part to a model for each primitive of each node, and decodes each mesh when it is first needed. */
final class GltfPartPlacer {
    private final GltfNodeTree nodes;
    private final GltfMeshDecoder decoder;
    private final Model.Builder model;
    private final Map<Integer, GltfSkinReader.AddedSkin> skins;
    private final Map<PosedMesh.UnposedMesh, List<GltfMeshDecoder.DecodedPart>> decoded = new HashMap<>();

    GltfPartPlacer(
            GltfNodeTree nodes,
            GltfMeshDecoder decoder,
            Model.Builder model,
            Map<Integer, GltfSkinReader.AddedSkin> skins) {
        this.nodes = nodes;
        this.decoder = decoder;
        this.model = model;
        this.skins = skins;
    }

    void place(GltfNodeTree.MeshNode node, GltfInstances instances) {
        PosedMesh.UnposedMesh unposed = node.posed().unposed();
        List<GltfMeshDecoder.DecodedPart> parts = decoded.computeIfAbsent(
                unposed,
                unused -> unposed.mesh().primitives().stream()
                        .map(primitive -> decoder.decode(primitive, unposed))
                        .toList());
        // Joints alone place a skinned part, so it has no instances.
        boolean anyRigid = parts.stream().anyMatch(part -> !unposed.isSkinned(part.primitive()));
        List<Matrix4fc> transforms = anyRigid ? instances.transforms() : List.of();
        for (GltfMeshDecoder.DecodedPart part : parts) {
            try {
                if (unposed.isSkinned(part.primitive())) {
                    placeSkinned(node, part);
                } else {
                    nodes.requireFinite(node.index());
                    transforms.forEach(
                            transform -> model.addToNode(node.index(), part.mesh(), part.material(), transform));
                }
            } catch (IllegalArgumentException e) {
                throw part.primitive().error("at " + nodes.name(node.index()) + ", " + e.getMessage());
            }
        }
    }

    private void placeSkinned(GltfNodeTree.MeshNode node, GltfMeshDecoder.DecodedPart part) {
        int inFile = node.posed().skin().orElseThrow();
        GltfSkinReader.AddedSkin added = requireNonNull(skins.get(inFile));
        JointAttributeReader.HighestJoint highest = requireNonNull(part.highestJoint());
        if (highest.joint() >= added.skin().jointCount()) {
            throw part.primitive()
                    .error("vertex " + highest.vertex() + " uses joint " + highest.joint() + ", but skin " + inFile
                            + " has only " + added.skin().jointCount());
        }
        model.addSkinned(node.index(), part.mesh(), part.material(), added.index());
    }
}
