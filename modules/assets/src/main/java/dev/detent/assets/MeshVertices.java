package dev.detent.assets;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;

/**
 * The vertex attribute arrays of a mesh. Each is either empty or has a value for every vertex. An array is replaced but
 * never modified, so copies of this object can share it.
 */
final class MeshVertices {
    private static final float[] NONE = {};

    final float[] positions;
    final float[][] texCoords = new float[Mesh.TEX_COORD_SETS][];
    float[] normals = NONE;
    float[] tangents = NONE;
    float[] colors = NONE;

    /** Whole numbers. They are floats so that they are copied like any other attribute. */
    float[] joints = NONE;

    float[] jointWeights = NONE;
    List<MorphOffsets> targets = List.of();

    /** Three floats a vertex in each array, or none. */
    record MorphOffsets(float[] positions, float[] normals, float[] tangents) {}

    MeshVertices(float[] positions) {
        this.positions = positions;
        Arrays.fill(texCoords, NONE);
    }

    int count() {
        return positions.length / 3;
    }

    MeshVertices copy() {
        return map(UnaryOperator.identity());
    }

    /** Copies the listed vertices, in the order of the list. A vertex may be listed several times. */
    MeshVertices select(int[] sources) {
        return map(values -> {
            if (values.length == 0) {
                return NONE;
            }
            int size = values.length / count();
            float[] selected = new float[sources.length * size];
            for (int i = 0; i < sources.length; i++) {
                System.arraycopy(values, sources[i] * size, selected, i * size, size);
            }
            return selected;
        });
    }

    /** Gives each triangle three vertices of its own, with the triangle's normal and no tangents. */
    MeshVertices flatShaded(int[] indices) {
        MeshVertices flat = select(indices);
        float[] corners = flat.positions;
        flat.tangents = NONE;
        flat.normals = new float[corners.length];
        Vector3d first = new Vector3d();
        Vector3d normal = new Vector3d();
        Vector3d edge = new Vector3d();
        for (int i = 0; i < corners.length; i += 9) {
            first.set(corners[i], corners[i + 1], corners[i + 2]);
            edge.set(corners[i + 6], corners[i + 7], corners[i + 8]).sub(first);
            normal.set(corners[i + 3], corners[i + 4], corners[i + 5]).sub(first);
            if (!normal.cross(edge).normalize().isFinite()) {
                normal.set(0, 1, 0);
            }
            for (int part = 0; part < 9; part++) {
                flat.normals[i + part] = (float) normal.get(part % 3);
            }
        }
        return flat;
    }

    void validate() {
        validate("positions", positions, 3);
        validate("normals", normals, 3);
        validate("tangents", tangents, 4);
        validate("colours", colors, 4);
        for (float[] set : texCoords) {
            validate("texture coordinates", set, 2);
        }
    }

    private void validate(String what, float[] values, int size) {
        if (values.length != 0 && values.length != size * count()) {
            throw new IllegalArgumentException(
                    "the " + what + " have " + values.length + " numbers, not " + size * count());
        }
        FiniteNumbers.require("the " + what, values);
    }

    private MeshVertices map(UnaryOperator<float[]> change) {
        MeshVertices result = new MeshVertices(change.apply(positions));
        result.normals = change.apply(normals);
        result.tangents = change.apply(tangents);
        result.colors = change.apply(colors);
        result.joints = change.apply(joints);
        result.jointWeights = change.apply(jointWeights);
        result.targets = targets.stream()
                .map(target -> new MorphOffsets(
                        change.apply(target.positions), change.apply(target.normals), change.apply(target.tangents)))
                .toList();
        Arrays.setAll(result.texCoords, set -> change.apply(texCoords[set]));
        return result;
    }
}
