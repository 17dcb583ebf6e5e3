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
    private static final float[] UP = {0, 1, 0};

    final float[] positions;
    final float[][] texCoords = new float[Mesh.TEX_COORD_SETS][];
    float[] normals = NONE;
    float[] tangents = NONE;
    float[] colors = NONE;

    int[] joints = {};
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
        MeshVertices copy = map(UnaryOperator.identity());
        copy.joints = joints;
        return copy;
    }

    /** Copies the listed vertices, in the order of the list. A vertex may be listed several times. */
    MeshVertices select(int[] sources) {
        MeshVertices result = map(values -> {
            int size = values.length == 0 ? 0 : values.length / count();
            return size == 0 ? NONE : select(values, size, sources, new float[sources.length * size]);
        });
        int each = joints.length == 0 ? 0 : joints.length / count();
        result.joints = select(joints, each, sources, new int[sources.length * each]);
        return result;
    }

    private static <A> A select(A values, int size, int[] sources, A selected) {
        for (int i = 0; size > 0 && i < sources.length; i++) {
            System.arraycopy(values, sources[i] * size, selected, i * size, size);
        }
        return selected;
    }

    /**
     * Gives each triangle three vertices of its own, with the triangle's normal and no tangents. Each morph target
     * turns that normal into the one that the triangle has at the target.
     */
    MeshVertices flatShaded(int[] indices) {
        MeshVertices flat = select(indices);
        flat.tangents = NONE;
        flat.normals = flatNormals(flat.positions, NONE, NONE);
        flat.targets = flat.targets.stream()
                .map(target -> new MorphOffsets(target.positions, flat.flatNormalOffsets(target.positions), NONE))
                .toList();
        return flat;
    }

    private float[] flatNormalOffsets(float[] positionOffsets) {
        if (positionOffsets.length == 0) {
            return NONE;
        }
        float[] offsets = flatNormals(positions, positionOffsets, normals);
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] -= normals[i];
        }
        return offsets;
    }

    /** A triangle with no area gets its normal from {@code fallback}, or faces up if that is empty. */
    private static float[] flatNormals(float[] corners, float[] offsets, float[] fallback) {
        float[] normals = new float[corners.length];
        Vector3d first = new Vector3d();
        Vector3d normal = new Vector3d();
        Vector3d edge = new Vector3d();
        for (int i = 0; i < corners.length; i += 9) {
            moved(corners, offsets, i, first);
            moved(corners, offsets, i + 6, edge).sub(first);
            if (!moved(corners, offsets, i + 3, normal)
                    .sub(first)
                    .cross(edge)
                    .normalize()
                    .isFinite()) {
                moved(fallback.length > 0 ? fallback : UP, NONE, fallback.length > 0 ? i : 0, normal);
            }
            for (int part = 0; part < 9; part++) {
                normals[i + part] = (float) normal.get(part % 3);
            }
        }
        return normals;
    }

    private static Vector3d moved(float[] values, float[] offsets, int at, Vector3d dest) {
        dest.set(values[at], values[at + 1], values[at + 2]);
        return offsets.length == 0 ? dest : dest.add(offsets[at], offsets[at + 1], offsets[at + 2]);
    }

    /** A target cannot move tangents that the mesh was not given. */
    void dropTangentOffsets() {
        targets = targets.stream()
                .map(target -> new MorphOffsets(target.positions, target.normals, NONE))
                .toList();
    }

    void validate() {
        validate("positions", positions, 3);
        validate("normals", normals, 3);
        validate("tangents", tangents, 4);
        validate("colours", colors, 4);
        for (float[] set : texCoords) {
            validate("texture coordinates", set, 2);
        }
        for (int index = 0; index < targets.size(); index++) {
            MorphOffsets target = targets.get(index);
            validate("positions of morph target " + index, target.positions, 3);
            validate("normals of morph target " + index, target.normals, 3);
            validate("tangents of morph target " + index, target.tangents, 3);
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

        result.jointWeights = change.apply(jointWeights);
        result.targets = targets.stream()
                .map(target -> new MorphOffsets(
                        change.apply(target.positions), change.apply(target.normals), change.apply(target.tangents)))
                .toList();
        Arrays.setAll(result.texCoords, set -> change.apply(texCoords[set]));
        return result;
    }
}
