package dev.detent.plugin.assets.gltf;

import java.util.HashSet;
import java.util.Set;

/**
 * Checks a model against {@link GltfLimits} from its counts and image headers, before any time or memory is spent on
 * decoding it.
 */
final class ModelSizeCheck {
    private final GltfMaterialReader materials;
    private long parts;
    private long placedTriangles;
    private long vertices;
    private long verticesToPose;
    private long triangles;
    private long targets;

    private ModelSizeCheck(GltfMaterialReader materials) {
        this.materials = materials;
    }

    static void run(GltfNodeTree nodes, AccessorReader accessors, GltfMaterialReader materials) {
        ModelSizeCheck check = new ModelSizeCheck(materials);
        Set<PosedMesh> counted = new HashSet<>();
        for (GltfNodeTree.MeshNode node : nodes.meshNodes()) {
            PosedMesh posed = node.posed();
            boolean first = counted.add(posed);
            int instances = new GltfInstances(accessors, nodes, node).count();
            for (GltfPrimitive primitive : posed.mesh().primitives()) {
                if (first) {
                    check.countDecoded(primitive, posed);
                }
                check.countPlaced(primitive, posed.unposed().isSkinned(primitive) ? 1 : instances);
            }
        }
    }

    private void countDecoded(GltfPrimitive primitive, PosedMesh posed) {
        long own = primitive.triangleCount();
        int offered = primitive.vertexCount();
        int jointSets =
                posed.unposed().isSkinned(primitive) ? primitive.jointSets().size() : 0;
        vertices += primitive.meshVertexCount();
        verticesToPose += primitive.meshVertexCount()
                * (posed.weights().activeTargets(primitive).size() + jointSets);
        triangles += own;
        targets += primitive.targets().isEmpty() ? 0 : posed.mesh().targetCount();
        GltfLimits.check(primitive.data(), Math.max(offered, vertices), GltfLimits.VERTICES, "vertices");
        GltfLimits.check(primitive.data(), triangles, GltfLimits.TRIANGLES, "triangles");
        GltfLimits.check(
                primitive.data(),
                verticesToPose,
                GltfLimits.VERTICES_TO_POSE,
                "vertices to pose, counted for each set of joints and each weighted morph target");

        GltfLimits.check(primitive.data(), targets, GltfLimits.PRIMITIVE_TARGETS, "morph targets in all primitives");
        materials.checkImages(primitive.data().get("material"));
    }

    private void countPlaced(GltfPrimitive primitive, long instances) {
        parts += instances;
        placedTriangles += instances * primitive.triangleCount();
        GltfLimits.check(primitive.data(), parts, GltfLimits.PARTS, "placed primitives");
        GltfLimits.check(primitive.data(), placedTriangles, GltfLimits.PLACED_TRIANGLES, "placed triangles");
    }
}
