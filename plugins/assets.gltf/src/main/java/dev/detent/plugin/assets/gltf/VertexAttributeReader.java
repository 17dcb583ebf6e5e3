package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3d;

/** Reads a primitive's vertex attributes, with its morph targets applied. A missing attribute is an empty array. */
final class VertexAttributeReader {
    private final GltfPrimitive primitive;
    private final PosedMesh posed;
    private final List<Integer> activeTargets;
    private final int[] sources;

    /** {@code sources} gives, for each vertex to read, its element in the accessors. */
    VertexAttributeReader(GltfPrimitive primitive, PosedMesh posed, int[] sources) {
        this.primitive = primitive;
        this.posed = posed;
        this.sources = sources;
        activeTargets = posed.activeTargets(primitive);
    }

    float[] positions() {
        float[] positions = read("POSITION", 3, "VEC3");
        morph(positions, "POSITION", "VEC3");
        return positions;
    }

    float[] normals() {
        float[] normals = read("NORMAL", 3, "VEC3");
        if (morph(normals, "NORMAL", "VEC3")) {
            normalize(normals, 3);
        }
        return normals;
    }

    float[] tangents() {
        float[] tangents = read("TANGENT", 4, "VEC4");
        if (morph(tangents, "TANGENT", "VEC3")) {
            normalize(tangents, 4);
        }
        return tangents;
    }

    float[] texCoords(TexCoordMapping mapping) {
        String semantic = "TEXCOORD_" + mapping.set();
        float[] texCoords = read(semantic, 2, "VEC2");
        morph(texCoords, semantic, "VEC2");
        Vector2f point = new Vector2f();
        for (int at = 0; at < texCoords.length; at += 2) {
            mapping.transform().transformPosition(texCoords[at], texCoords[at + 1], point);
            texCoords[at] = point.x;
            texCoords[at + 1] = point.y;
        }
        return texCoords;
    }

    float[] colors() {
        float[] colors = read("COLOR_0", 4, "VEC3", "VEC4");
        if (morph(colors, "COLOR_0", "VEC3", "VEC4")) {
            for (int i = 0; i < colors.length; i++) {
                colors[i] = Math.max(0, Math.min(1, colors[i]));
            }
        }
        return colors;
    }

    private float[] read(String semantic, int size, String... types) {
        Data index = primitive.attribute(semantic);
        if (!index.isPresent()) {
            return new float[0];
        }
        UnpackedAccessor accessor = accessor(index, semantic, semantic, types);
        float[] values = new float[size * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            for (int i = 0; i < size; i++) {
                // Only a colour can lack a component: its alpha, which is then 1.
                values[size * vertex + i] = i < accessor.components() ? accessor.get(sources[vertex], i) : 1;
            }
        }
        return values;
    }

    /** Says whether any target moved the attribute. */
    private boolean morph(float[] values, String semantic, String... types) {
        boolean moved = false;
        for (int target : activeTargets) {
            Data index = primitive.targets().get(target).get(semantic);
            if (index.isPresent() && values.length > 0) {
                String what = semantic + " of morph target " + target;
                UnpackedAccessor offsets = accessor(index, semantic, what, types);
                // Exporters write NaN for tangents, which can be computed instead.
                if (!semantic.equals("TANGENT")) {
                    checkFinite(offsets, what);
                }
                add(offsets, posed.weights().orElseThrow().get(target), values);
                moved = true;
            }
        }
        return moved;
    }

    private void checkFinite(UnpackedAccessor offsets, String what) {
        for (int source : sources) {
            for (int i = 0; i < offsets.components(); i++) {
                if (!Float.isFinite(offsets.get(source, i))) {
                    throw primitive.error(what + " holds " + offsets.get(source, i) + " at vertex " + source);
                }
            }
        }
    }

    private void add(UnpackedAccessor offsets, float weight, float[] values) {
        int size = values.length / sources.length;
        for (int vertex = 0; vertex < sources.length; vertex++) {
            for (int i = 0; i < offsets.components(); i++) {
                values[size * vertex + i] += weight * offsets.get(sources[vertex], i);
            }
        }
    }

    private UnpackedAccessor accessor(Data index, String semantic, String what, String... types) {
        UnpackedAccessor accessor = primitive.perVertex(index, what, types);
        boolean mayBeWhole = semantic.equals("POSITION") || semantic.startsWith("TEXCOORD_");
        return mayBeWhole ? accessor : accessor.withNormalized(true);
    }

    private static void normalize(float[] values, int size) {
        Vector3d direction = new Vector3d();
        for (int at = 0; at < values.length; at += size) {
            PackedVectors.setDirection(values, at, PackedVectors.get(values, at, direction));
        }
    }
}
