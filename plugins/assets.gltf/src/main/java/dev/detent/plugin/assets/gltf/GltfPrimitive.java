package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.ArrayList;
import java.util.List;

/**
 * One triangle primitive of a glTF mesh, not yet decoded. Its {@code jointSets} are the {@code n} of its attributes
 * {@code JOINTS_n} and {@code WEIGHTS_n}.
 */
record GltfPrimitive(
        Data data, AccessorReader accessors, String name, int mode, List<Data> targets, List<String> jointSets) {
    static final int TRIANGLES = 4;

    private static final int TRIANGLE_STRIP = 5;
    private static final int TRIANGLE_FAN = 6;

    /** The primitives of a mesh that have triangles and positions. */
    static List<GltfPrimitive> of(GltfDocument document, AccessorReader accessors, int mesh) {
        List<Data> all = document.all("meshes").get(mesh).get("primitives").items();
        List<GltfPrimitive> drawn = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Data data = all.get(i);
            Data attributes = data.get("attributes");
            if (mode(data) >= TRIANGLES && attributes.get("POSITION").isPresent()) {
                List<String> jointSets = attributes.keys().stream()
                        .filter(key -> key.startsWith("JOINTS_") || key.startsWith("WEIGHTS_"))
                        .map(key -> key.substring(key.indexOf('_') + 1))
                        .distinct()
                        .sorted()
                        .toList();
                String name = "mesh " + mesh + ", primitive " + i;
                drawn.add(new GltfPrimitive(
                        data,
                        accessors.forPrimitive(data),
                        name,
                        mode(data),
                        data.get("targets").items(),
                        jointSets));
            }
        }
        return drawn;
    }

    static int mode(Data primitive) {
        return primitive.get("mode").or(TRIANGLES).asInt(0, TRIANGLE_FAN);
    }

    GltfPrimitive withoutTargets() {
        return new GltfPrimitive(data, accessors, name, mode, List.of(), jointSets);
    }

    /** The index of an attribute's accessor, which may be absent. */
    Data attribute(String semantic) {
        return data.get("attributes").get(semantic);
    }

    /** The number of elements in each of its attributes, which may be more than its indices use. */
    int vertexCount() {
        return accessors.count(attribute("POSITION"));
    }

    /** At most how many vertices its mesh gets: with normals those that an index names, and without one a corner. */
    long meshVertexCount() {
        long corners = 3L * triangleCount();
        return attribute("NORMAL").isPresent() ? Math.min(vertexCount(), corners) : corners;
    }

    int triangleCount() {
        int corners = accessors.count(data.get("indices").or(attribute("POSITION")));
        if (mode == TRIANGLES ? corners % 3 != 0 : corners < 3) {
            throw error(corners + " corners do not make whole triangles");
        }
        return mode == TRIANGLES ? corners / 3 : corners - 2;
    }

    /** The vertex indices of its triangles, three for each. Strips and fans are expanded. */
    int[] corners() {
        int vertices = vertexCount();
        UnpackedAccessor indices = data.get("indices").isPresent() ? accessors.indices(data.get("indices")) : null;
        int[] corners = new int[3 * triangleCount()];
        for (int i = 0; i < corners.length; i++) {
            int place = place(i / 3, i % 3);
            long vertex = indices == null ? place : indices.integerAt(place);
            if (vertex >= vertices) {
                throw error("index " + vertex + " is outside " + vertices + " vertices");
            }
            corners[i] = (int) vertex;
        }
        return corners;
    }

    /** An accessor that must have an element for each vertex. An error calls it {@code what}. */
    UnpackedAccessor perVertex(Data index, String what, String... types) {
        if (!index.isPresent()) {
            throw error("it has no " + what);
        }
        int vertices = vertexCount();
        if (accessors.count(index) != vertices) {
            throw error(what + " has " + accessors.count(index) + " elements for " + vertices + " vertices");
        }
        return accessors.numbers(index, types);
    }

    /** An error that names the primitive, since a binary file has no lines to point at. */
    InputException error(String problem) {
        return data.error(name + ": " + problem);
    }

    /**
     * The position of a triangle's corner in the index list. Every second triangle of a strip is wound the other way.
     */
    private int place(int triangle, int corner) {
        return switch (mode) {
            case TRIANGLE_STRIP -> triangle + (corner == 2 ? 2 : corner ^ (triangle & 1));
            case TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
            default -> 3 * triangle + corner;
        };
    }
}
