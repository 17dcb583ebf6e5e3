package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import org.joml.Vector2f;

/**
 * Reads a primitive's vertex attributes. A missing attribute is an empty array. A mesh cannot morph its texture
 * coordinates and colours, so those are read with their default morph applied.
 */
final class VertexAttributeReader {
    private final GltfPrimitive primitive;
    private final MorphWeights baked;
    private final int[] sources;

    /** {@code sources} gives, for each vertex to read, its element in the accessors. */
    VertexAttributeReader(GltfPrimitive primitive, MorphWeights baked, int[] sources) {
        this.primitive = primitive;
        this.baked = baked;
        this.sources = sources;
    }

    float[] positions() {
        return read("POSITION", 3, "VEC3");
    }

    float[] normals() {
        return read("NORMAL", 3, "VEC3");
    }

    float[] tangents() {
        return read("TANGENT", 4, "VEC4");
    }

    /** How a morph target moves POSITION, NORMAL or TANGENT; empty if it moves none of these vertices. */
    float[] offsets(int target, String semantic) {
        Data index = primitive.targets().get(target).get(semantic);
        if (!index.isPresent() || !primitive.attribute(semantic).isPresent()) {
            return new float[0];
        }
        String what = semantic + " of morph target " + target;
        UnpackedAccessor accessor = accessor(index, semantic, what, "VEC3");
        // Exporters write NaN for tangents, which then stay as they are.
        if (!semantic.equals("TANGENT")) {
            checkFinite(accessor, what);
        }
        float[] offsets = new float[3 * sources.length];
        add(accessor, 1, offsets);
        boolean moves = false;
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = Float.isFinite(offsets[i]) ? offsets[i] : 0;
            moves |= offsets[i] != 0;
        }
        return moves ? offsets : new float[0];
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
        for (int target : baked.activeTargets(primitive)) {
            Data index = primitive.targets().get(target).get(semantic);
            if (index.isPresent() && values.length > 0) {
                String what = semantic + " of morph target " + target;
                UnpackedAccessor offsets = accessor(index, semantic, what, types);
                checkFinite(offsets, what);
                add(offsets, baked.get(target), values);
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
}
