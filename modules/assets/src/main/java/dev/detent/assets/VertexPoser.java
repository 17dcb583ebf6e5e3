package dev.detent.assets;

import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Morphs and skins vertices. */
final class VertexPoser {
    private VertexPoser() {}

    static MeshVertices pose(MeshVertices source, float[] jointMatrices, float[] morphWeights) {
        MeshVertices posed = new MeshVertices(source.positions.clone());
        posed.normals = source.normals.clone();
        posed.tangents = source.tangents.clone();
        posed.colors = source.colors;
        Arrays.setAll(posed.texCoords, set -> source.texCoords[set]);
        for (int target = 0; target < source.targets.size(); target++) {
            MeshVertices.MorphOffsets offsets = source.targets.get(target);
            add(offsets.positions(), morphWeights[target], posed.positions, 3);
            add(offsets.normals(), morphWeights[target], posed.normals, 3);
            add(offsets.tangents(), morphWeights[target], posed.tangents, 4);
        }
        Matrix4f blend = new Matrix4f();
        Matrix3f cofactors = new Matrix3f();
        Vector3f vector = new Vector3f();
        for (int vertex = 0; vertex < source.count(); vertex++) {
            if (source.joints.length > 0) {
                blend(source, vertex, jointMatrices, blend);
            }
            put(get(posed.positions, 3 * vertex, vector).mulPosition(blend), posed.positions, 3 * vertex);
            put(
                    get(posed.normals, 3 * vertex, vector)
                            .mul(blend.cofactor3x3(cofactors))
                            .normalize(),
                    posed.normals,
                    3 * vertex);
            if (posed.tangents.length > 0) {
                put(
                        get(posed.tangents, 4 * vertex, vector)
                                .mulDirection(blend)
                                .normalize(),
                        posed.tangents,
                        4 * vertex);
            }
        }
        return posed;
    }

    private static void add(float[] offsets, float weight, float[] values, int size) {
        for (int i = 0; i < offsets.length && values.length > 0; i++) {
            values[i / 3 * size + i % 3] += weight * offsets[i];
        }
    }

    private static void blend(MeshVertices source, int vertex, float[] matrices, Matrix4f dest) {
        int each = source.joints.length / source.count();
        for (int i = 0; i < 12; i++) {
            float sum = 0;
            for (int at = each * vertex; at < each * (vertex + 1); at++) {
                sum += source.jointWeights[at] * matrices[12 * (int) source.joints[at] + i];
            }
            dest.set(i % 4, i / 4, sum);
        }
    }

    private static Vector3f get(float[] values, int at, Vector3f dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    private static void put(Vector3f vector, float[] values, int at) {
        if (vector.isFinite()) {
            values[at] = vector.x;
            values[at + 1] = vector.y;
            values[at + 2] = vector.z;
        }
    }
}
