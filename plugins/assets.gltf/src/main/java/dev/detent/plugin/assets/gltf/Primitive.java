package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A checked run of triangles. Its attributes are floats, under their names in glTF. {@code TEXCOORD_n} is for the
 * mapping of its surface that {@code texCoordSets} names in place n: Assimp allows no gap where the file lacks one.
 */
record Primitive(
        int mode,
        Map<String, Accessor> attributes,
        Optional<Accessor> indices,
        Materials.Surface surface,
        List<Integer> texCoordSets) {
    static final int TRIANGLES = 4;

    private static final int TRIANGLE_FAN = 6;

    static int mode(Data primitive) {
        return primitive.get("mode").or(TRIANGLES).asInt(0, TRIANGLE_FAN);
    }

    /** Reads one that has passed the {@link Survey}. */
    static Primitive read(Data primitive, Accessors accessors, Materials materials) {
        Data given = primitive.get("attributes");
        Materials.Surface surface = materials.surface(primitive.get("material"));
        Map<String, Data> wanted = new LinkedHashMap<>();
        Stream.of("POSITION", "NORMAL", "COLOR_0").forEach(name -> wanted.put(name, given.get(name)));
        if (surface.material().normalTexture().isPresent()
                && given.get("NORMAL").isPresent()) {
            wanted.put("TANGENT", given.get("TANGENT"));
        }
        List<Integer> sets = new ArrayList<>();
        for (int set = 0; set < surface.mappings().size(); set++) {
            Data texCoords = given.get("TEXCOORD_" + surface.mappings().get(set).set());
            if (texCoords.isPresent()) {
                wanted.put("TEXCOORD_" + sets.size(), texCoords);
                sets.add(set);
            }
        }
        int vertices = accessors.count(given.get("POSITION"));
        Map<String, Accessor> attributes = new LinkedHashMap<>();
        wanted.forEach((name, index) -> {
            if (index.isPresent()) {
                attributes.put(name, attribute(name, index, vertices, accessors));
            }
        });
        Optional<Accessor> indices = Optional.of(primitive.get("indices"))
                .filter(Data::isPresent)
                .map(index -> accessors.indices(index, vertices));
        return new Primitive(mode(primitive), attributes, indices, surface, sets);
    }

    private static Accessor attribute(String name, Data index, int vertices, Accessors accessors) {
        if (accessors.count(index) != vertices) {
            throw index.error(name + " has " + accessors.count(index) + " elements for " + vertices + " vertices");
        }
        return switch (name) {
            case "POSITION" -> accessors.attribute(index, false, "VEC3");
            case "NORMAL" -> accessors.attribute(index, true, "VEC3");
            case "TANGENT" -> accessors.attribute(index, true, "VEC4");
            case "COLOR_0" -> accessors.attribute(index, true, "VEC3", "VEC4");
            default -> accessors.attribute(index, false, "VEC2");
        };
    }
}
