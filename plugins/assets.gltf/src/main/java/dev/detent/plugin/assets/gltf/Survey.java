package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Holds a model to its limits by its counts and its images' headers, before time or memory is spent on decoding it. */
final class Survey {
    private final Document document;
    private final Accessors accessors;
    private final Materials materials;
    private final Map<Integer, List<Data>> primitivesByMesh = new LinkedHashMap<>();
    private long vertices;
    private long sharedVertices;
    private long triangles;

    private Survey(Document document, Accessors accessors, Materials materials) {
        this.document = document;
        this.accessors = accessors;
        this.materials = materials;
    }

    /** The primitives that have triangles, for each mesh that is placed. */
    static Map<Integer, List<Data>> withinLimits(
            Document document, List<Nodes.Placement> placements, Accessors accessors, Materials materials) {
        Survey survey = new Survey(document, accessors, materials);
        survey.place(placements);
        return survey.primitivesByMesh;
    }

    private void place(List<Nodes.Placement> placements) {
        long parts = 0;
        long placedTriangles = 0;
        for (Nodes.Placement placement : placements) {
            for (Data primitive : primitivesByMesh.computeIfAbsent(placement.mesh(), this::countMesh)) {
                placedTriangles += triangles(primitive);
                check(primitive, ++parts, Limits.PARTS, "placed primitives");
                check(primitive, placedTriangles, Limits.PLACED_TRIANGLES, "placed triangles");
            }
        }
    }

    private List<Data> countMesh(int mesh) {
        List<Data> primitives = document.all("meshes").get(mesh).get("primitives").items().stream()
                .filter(primitive -> Primitive.mode(primitive) >= Primitive.TRIANGLES)
                .filter(primitive -> positions(primitive).isPresent())
                .toList();
        primitives.forEach(this::countPrimitive);
        return primitives;
    }

    private void countPrimitive(Data primitive) {
        long own = triangles(primitive);
        int offered = accessors.count(positions(primitive));
        // Without normals each corner becomes a vertex. With them, only those that an index names are kept.
        vertices += primitive.get("attributes").get("NORMAL").isPresent() ? Math.min(offered, 3 * own) : 3 * own;
        sharedVertices += offered;
        triangles += own;
        check(primitive, Math.max(offered, vertices), Limits.VERTICES, "vertices");
        check(
                primitive,
                sharedVertices,
                Limits.SHARED_VERTICES,
                "vertices, counted for each primitive that shares them");
        check(primitive, triangles, Limits.TRIANGLES, "triangles");
        materials.checkImages(primitive.get("material"));
    }

    private long triangles(Data primitive) {
        int corners = accessors.count(primitive.get("indices").or(positions(primitive)));
        boolean list = Primitive.mode(primitive) == Primitive.TRIANGLES;
        if (list ? corners % 3 != 0 : corners < 3) {
            throw primitive.error(corners + " corners do not make whole triangles");
        }
        return list ? corners / 3 : corners - 2;
    }

    private static Data positions(Data primitive) {
        return primitive.get("attributes").get("POSITION");
    }

    private static void check(Data primitive, long count, long limit, String what) {
        if (count > limit) {
            throw primitive.error("the model is past the limit of " + limit + " " + what);
        }
    }
}
