package dev.detent.plugin.assets.gltf;

import dev.detent.plugin.Data;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/**
 * Applies linear blend skinning to vertices, in the pose that the joints' nodes have. The result is in the model's
 * space.
 */
final class SkinDeformer {
    /** An exporter that computes the last weight as 1 minus the others can make it negative by this much. */
    private static final float ROUNDING = 1e-4f;

    private final int index;
    private final Matrix4x3d[] jointMatrices;

    /** The attributes {@code JOINTS_n} and {@code WEIGHTS_n}. */
    private record JointSet(UnpackedAccessor joints, UnpackedAccessor weights) {}

    SkinDeformer(int index, GltfDocument document, GltfNodeTree nodes, AccessorReader accessors) {
        this.index = index;
        Data skin = document.all("skins").get(index);
        List<Data> joints = skin.get("joints").items();
        jointMatrices = joints.stream()
                .map(joint -> new Matrix4x3d().set(new Matrix4d(nodes.transform(document.index("nodes", joint)))))
                .toArray(Matrix4x3d[]::new);
        Data inverseBinds = skin.get("inverseBindMatrices");
        if (inverseBinds.isPresent()) {
            applyInverseBinds(inverseBinds, accessors.numbers(inverseBinds, "MAT4"));
        }
    }

    /**
     * Changes the arrays in place. Normals and tangents may be empty.
     *
     * @param sources for each vertex, its element in the primitive's accessors
     */
    void deform(
            GltfPrimitive primitive,
            int[] corners,
            int[] sources,
            float[] positions,
            float[] normals,
            float[] tangents) {
        List<JointSet> sets = primitive.jointSets().stream()
                .map(set -> new JointSet(
                        attribute(primitive, "JOINTS_" + set).withNormalized(false),
                        attribute(primitive, "WEIGHTS_" + set).withNormalized(true)))
                .toList();
        Matrix4x3d blend = new Matrix4x3d();
        Matrix3d cofactors = new Matrix3d();
        Vector3d vector = new Vector3d();
        BitSet mirrored = new BitSet();
        for (int vertex = 0; vertex < sources.length; vertex++) {
            blend(primitive, sets, sources[vertex], blend);
            int side = blend.determinant() < 0 ? -1 : 1;
            mirrored.set(vertex, side < 0);
            PackedVectors.set(
                    positions, 3 * vertex, blend.transformPosition(PackedVectors.get(positions, 3 * vertex, vector)));
            if (normals.length > 0) {
                // Cofactors turn a normal as the inverse transpose does, and exist even for a joint of no size.
                blend.cofactor3x3(cofactors).transform(PackedVectors.get(normals, 3 * vertex, vector));
                PackedVectors.setDirection(normals, 3 * vertex, vector.mul(side));
            }
            if (tangents.length > 0) {
                blend.transformDirection(PackedVectors.get(tangents, 4 * vertex, vector));
                PackedVectors.setDirection(tangents, 4 * vertex, vector);
                tangents[4 * vertex + 3] *= side;
            }
        }
        fixWinding(corners, mirrored);
    }

    private void applyInverseBinds(Data inverseBinds, UnpackedAccessor matrices) {
        if (matrices.count() < jointMatrices.length) {
            throw inverseBinds.error("skin " + index + " has " + jointMatrices.length + " joints, but "
                    + matrices.count() + " inverse bind matrices");
        }
        double[] columns = new double[12];
        for (int joint = 0; joint < jointMatrices.length; joint++) {
            for (int i = 0; i < columns.length; i++) {
                columns[i] = matrices.get(joint, i / 3 * 4 + i % 3);
            }
            if (!jointMatrices[joint].mul(new Matrix4x3d().set(columns)).isFinite()) {
                throw inverseBinds.error(
                        "the inverse bind matrix of joint " + joint + " of skin " + index + " is not finite");
            }
        }
    }

    /** Weights are divided by their sum, which rounding moves off 1. If all are zero, the first joint is used alone. */
    private void blend(GltfPrimitive primitive, List<JointSet> sets, int vertex, Matrix4x3d dest) {
        double sum = 0;
        dest.zero();
        for (JointSet set : sets) {
            for (int i = 0; i < 4; i++) {
                float weight = set.weights.get(vertex, i);
                if (!Float.isFinite(weight) || weight < -ROUNDING) {
                    throw primitive.error("vertex " + vertex + " has the weight " + weight);
                }
                if (weight > 0) {
                    dest.fma(jointMatrix(primitive, vertex, set.joints.get(vertex, i)), weight);
                    sum += weight;
                }
            }
        }
        if (sum > 0) {
            dest.scaleLocal(1 / sum, 1 / sum, 1 / sum);
        } else {
            dest.set(jointMatrix(primitive, vertex, sets.get(0).joints.get(vertex, 0)));
        }
    }

    private Matrix4x3d jointMatrix(GltfPrimitive primitive, int vertex, float joint) {
        if (joint < 0 || joint >= jointMatrices.length || joint != Math.rint(joint)) {
            throw primitive.error("vertex " + vertex + " uses joint " + Data.of(joint) + ", but skin " + index
                    + " has only " + jointMatrices.length);
        }
        return jointMatrices[(int) joint];
    }

    private static UnpackedAccessor attribute(GltfPrimitive primitive, String semantic) {
        return primitive.perVertex(primitive.attribute(semantic), semantic, "VEC4");
    }

    /** Mirroring makes a triangle clockwise, so one whose corners are mostly mirrored is turned back. */
    private static void fixWinding(int[] corners, BitSet mirrored) {
        for (int at = 0; at < corners.length; at += 3) {
            boolean first = mirrored.get(corners[at]);
            if (first == mirrored.get(corners[at + 1]) ? first : mirrored.get(corners[at + 2])) {
                int second = corners[at + 1];
                corners[at + 1] = corners[at + 2];
                corners[at + 2] = second;
            }
        }
    }
}
