package dev.detent.plugin.assets.gltf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

    private ModelSizeCheck(GltfMaterialReader materials) {
        this.materials = materials;
    }

    /** Runs the check, and returns the primitives of each mesh that a node uses. */
    static Map<Integer, List<GltfPrimitive>> run(
            GltfDocument document, GltfNodeTree nodes, GltfMaterialReader materials) {
        AccessorReader accessors = new AccessorReader(document);
        ModelSizeCheck check = new ModelSizeCheck(materials);
        Map<Integer, List<GltfPrimitive>> primitives = new HashMap<>();
        Set<PosedMesh> counted = new HashSet<>();
        for (GltfNodeTree.MeshNode node : nodes.meshNodes()) {
            PosedMesh posed = node.mesh();
            boolean first = counted.add(posed);
            for (GltfPrimitive primitive :
                    primitives.computeIfAbsent(posed.mesh(), mesh -> GltfPrimitive.of(document, accessors, mesh))) {
                if (first) {
                    check.countDecoded(primitive, posed);
                }
                check.countPlaced(primitive);
            }
        }
        return primitives;
    }

    private void countDecoded(GltfPrimitive primitive, PosedMesh posed) {
        long own = primitive.triangleCount();
        int offered = primitive.vertexCount();
        long used = Math.min(offered, 3 * own);
        int jointSets = posed.isSkinned(primitive) ? primitive.jointSets().size() : 0;
        // Without normals each corner becomes a vertex. With them, only those that an index names are kept.
        vertices += primitive.attribute("NORMAL").isPresent() ? used : 3 * own;
        verticesToPose += used * (posed.activeTargets(primitive).size() + jointSets);
        triangles += own;
        check(primitive, Math.max(offered, vertices), GltfLimits.VERTICES, "vertices");
        check(primitive, triangles, GltfLimits.TRIANGLES, "triangles");
        check(
                primitive,
                verticesToPose,
                GltfLimits.VERTICES_TO_POSE,
                "vertices to pose, counted for each set of joints and each weighted morph target");
        materials.checkImages(primitive.data().get("material"));
    }

    private void countPlaced(GltfPrimitive primitive) {
        placedTriangles += primitive.triangleCount();
        check(primitive, ++parts, GltfLimits.PARTS, "placed primitives");
        check(primitive, placedTriangles, GltfLimits.PLACED_TRIANGLES, "placed triangles");
    }

    private static void check(GltfPrimitive primitive, long count, long limit, String what) {
        if (count > limit) {
            throw primitive.data().error("the model is past the limit of " + limit + " " + what);
        }
    }
}
