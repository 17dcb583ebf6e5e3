package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A checked run of triangles. Its attributes are floats, under their names in glTF. */
record Primitive(int mode, Map<String, Accessor> attributes, Optional<Accessor> indices, Materials.Surface surface) {
    static final int TRIANGLES = 4;

    private static final int TRIANGLE_FAN = 6;

    /** Counts a model's geometry before memory is spent on it. */
    static final class Budget {
        private long vertices;
        private long triangles;

        void spend(Data primitive, int moreVertices, int moreTriangles) {
            vertices += moreVertices;
            triangles += moreTriangles;
            if (vertices > Limits.VERTICES || triangles > Limits.TRIANGLES) {
                throw primitive.error("the model is past the limit of " + Limits.VERTICES + " vertices and "
                        + Limits.TRIANGLES + " triangles");
            }
        }
    }

    static int mode(Data primitive) {
        return primitive.get("mode").or(TRIANGLES).asInt(0, TRIANGLE_FAN);
    }

    /** Empty if it has no triangles. */
    static Optional<Primitive> read(Data primitive, Accessors accessors, Materials materials, Budget budget) {
        int mode = mode(primitive);
        Data given = primitive.get("attributes");
        if (mode < TRIANGLES || !given.get("POSITION").isPresent()) {
            return Optional.empty();
        }
        Data indexed = primitive.get("indices");
        int vertices = accessors.count(given.get("POSITION"));
        int corners = indexed.isPresent() ? accessors.count(indexed) : vertices;
        if (mode == TRIANGLES ? corners % 3 != 0 : corners < 3) {
            throw primitive.error(corners + " corners do not make whole triangles");
        }
        budget.spend(primitive, vertices, mode == TRIANGLES ? corners / 3 : corners - 2);

        Materials.Surface surface = materials.surface(primitive.get("material"));
        Map<String, Accessor> attributes = new LinkedHashMap<>();
        BiConsumer<String, Data> take = (name, index) -> {
            if (index.isPresent()) {
                attributes.put(name, attribute(name, index, vertices, accessors));
            }
        };
        take.accept("POSITION", given.get("POSITION"));
        take.accept("NORMAL", given.get("NORMAL"));
        take.accept("TEXCOORD_0", given.get("TEXCOORD_" + surface.texCoordSet()));
        take.accept("COLOR_0", given.get("COLOR_0"));
        Optional<Accessor> indices =
                indexed.isPresent() ? Optional.of(indices(indexed, vertices, accessors)) : Optional.empty();
        return Optional.of(new Primitive(mode, attributes, indices, surface));
    }

    private static Accessor attribute(String name, Data index, int vertices, Accessors accessors) {
        if (accessors.count(index) != vertices) {
            throw index.error(name + " has " + accessors.count(index) + " elements for " + vertices + " vertices");
        }
        return switch (name) {
            case "TEXCOORD_0" ->
                accessors.read(index, Accessors.FRACTION, "VEC2").asFloats();
            case "COLOR_0" ->
                accessors.read(index, Accessors.FRACTION, "VEC3", "VEC4").asFloats();
            default -> accessors.read(index, Accessors.FLOAT, "VEC3");
        };
    }

    private static Accessor indices(Data index, int vertices, Accessors accessors) {
        Accessor indices = accessors.read(index, Accessors.WHOLE, "SCALAR");
        for (int i = 0; i < indices.count(); i++) {
            if (indices.whole(i) >= vertices) {
                throw index.error("index " + indices.whole(i) + " is outside " + vertices + " vertices");
            }
        }
        return indices;
    }
}
