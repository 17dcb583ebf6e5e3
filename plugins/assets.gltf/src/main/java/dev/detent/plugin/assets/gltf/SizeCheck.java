package dev.detent.plugin.assets.gltf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds a model to its limits by its counts and its images' headers, before time or memory is spent on decoding it. */
final class SizeCheck {
    private final Accessors accessors;
    private final Materials materials;
    private long parts;
    private long placedTriangles;
    private long vertices;
    private long verticesToPose;
    private long triangles;

    private SizeCheck(Accessors accessors, Materials materials) {
        this.accessors = accessors;
        this.materials = materials;
    }

    /** Gives the primitives of each mesh that is placed, once they have passed. */
    static Map<Integer, List<Primitive>> run(
            Document document, NodeTree nodes, Accessors accessors, Materials materials) {
        SizeCheck check = new SizeCheck(accessors, materials);
        Map<Integer, List<Primitive>> primitives = new HashMap<>();
        Set<PosedMesh> counted = new HashSet<>();
        for (NodeTree.MeshNode node : nodes.meshNodes()) {
            PosedMesh posed = node.mesh();
            boolean first = counted.add(posed);
            for (Primitive primitive : primitives.computeIfAbsent(posed.mesh(), mesh -> Primitive.of(document, mesh))) {
                if (first) {
                    check.countDecoded(primitive, posed);
                }
                check.countPlaced(primitive);
            }
        }
        return primitives;
    }

    private void countDecoded(Primitive primitive, PosedMesh posed) {
        long own = primitive.triangleCount(accessors);
        int offered = primitive.vertexCount(accessors);
        long used = Math.min(offered, 3 * own);
        int jointSets = posed.isSkinned(primitive) ? primitive.jointSets().size() : 0;
        // Without normals each corner becomes a vertex. With them, only those that an index names are kept.
        vertices += primitive.attribute("NORMAL").isPresent() ? used : 3 * own;
        verticesToPose += used * (posed.activeTargets(primitive).size() + jointSets);
        triangles += own;
        check(primitive, Math.max(offered, vertices), Limits.VERTICES, "vertices");
        check(primitive, triangles, Limits.TRIANGLES, "triangles");
        check(
                primitive,
                verticesToPose,
                Limits.VERTICES_TO_POSE,
                "vertices to pose, counted for each set of joints and each weighted morph target");
        materials.checkImages(primitive.data().get("material"));
    }

    private void countPlaced(Primitive primitive) {
        placedTriangles += primitive.triangleCount(accessors);
        check(primitive, ++parts, Limits.PARTS, "placed primitives");
        check(primitive, placedTriangles, Limits.PLACED_TRIANGLES, "placed triangles");
    }

    private static void check(Primitive primitive, long count, long limit, String what) {
        if (count > limit) {
            throw primitive.data().error("the model is past the limit of " + limit + " " + what);
        }
    }
}
