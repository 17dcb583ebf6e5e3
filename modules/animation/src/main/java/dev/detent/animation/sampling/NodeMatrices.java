package dev.detent.animation.sampling;

import org.jspecify.annotations.Nullable;

/** Turns a local pose into the transforms from each node to the model. */
final class NodeMatrices {
    private static final int FLOATS = Skeleton.MATRIX_FLOATS;

    private NodeMatrices() {}

    static void compose(ClipRig rig, float[] pose, @Nullable NodeTurns turns, float blend, float[] dest) {
        Skeleton skeleton = rig.skeleton();
        float[] identity = skeleton.identity;
        int turn = 0;
        for (int node = 0; node < skeleton.size(); node++) {
            int at = FLOATS * node;
            int parent = FLOATS * skeleton.parents[node];
            if (rig.isAnimated(node)) {
                putAnimated(
                        pose, Skeleton.NODE_FLOATS * node, parent < 0 ? identity : dest, Math.max(parent, 0), dest, at);
            } else {
                putFixed(skeleton.restMatrices, parent < 0 ? identity : dest, Math.max(parent, 0), dest, at);
            }
            for (; turns != null && turn < turns.size() && turns.node(turn) <= rig.modelNode(node); turn++) {
                if (turns.node(turn) == rig.modelNode(node)) {
                    turns.apply(turn, blend, dest, at);
                }
            }
        }
    }

    /** The product is written out, since a loop over the rows, or a detour through the array, is measurably slower. */
    private static void putAnimated(float[] pose, int from, float[] above, int parent, float[] m, int at) {
        float x = pose[from + 3];
        float y = pose[from + 4];
        float z = pose[from + 5];
        float w = pose[from + 6];
        float twice = 2 / (x * x + y * y + (z * z + w * w));
        float x2 = x * twice;
        float y2 = y * twice;
        float z2 = z * twice;
        float sx = pose[from + 7];
        float sy = pose[from + 8];
        float sz = pose[from + 9];
        float m00 = (1 - y * y2 - z * z2) * sx;
        float m01 = (x * y2 - w * z2) * sy;
        float m02 = (x * z2 + w * y2) * sz;
        float m03 = pose[from];
        float m10 = (x * y2 + w * z2) * sx;
        float m11 = (1 - x * x2 - z * z2) * sy;
        float m12 = (y * z2 - w * x2) * sz;
        float m13 = pose[from + 1];
        float m20 = (x * z2 - w * y2) * sx;
        float m21 = (y * z2 + w * x2) * sy;
        float m22 = (1 - x * x2 - y * y2) * sz;
        float m23 = pose[from + 2];
        float p00 = above[parent];
        float p01 = above[parent + 1];
        float p02 = above[parent + 2];
        float p03 = above[parent + 3];
        m[at] = p00 * m00 + p01 * m10 + p02 * m20;
        m[at + 1] = p00 * m01 + p01 * m11 + p02 * m21;
        m[at + 2] = p00 * m02 + p01 * m12 + p02 * m22;
        m[at + 3] = p00 * m03 + p01 * m13 + (p02 * m23 + p03);
        float p10 = above[parent + 4];
        float p11 = above[parent + 5];
        float p12 = above[parent + 6];
        float p13 = above[parent + 7];
        m[at + 4] = p10 * m00 + p11 * m10 + p12 * m20;
        m[at + 5] = p10 * m01 + p11 * m11 + p12 * m21;
        m[at + 6] = p10 * m02 + p11 * m12 + p12 * m22;
        m[at + 7] = p10 * m03 + p11 * m13 + (p12 * m23 + p13);
        float p20 = above[parent + 8];
        float p21 = above[parent + 9];
        float p22 = above[parent + 10];
        float p23 = above[parent + 11];
        m[at + 8] = p20 * m00 + p21 * m10 + p22 * m20;
        m[at + 9] = p20 * m01 + p21 * m11 + p22 * m21;
        m[at + 10] = p20 * m02 + p21 * m12 + p22 * m22;
        m[at + 11] = p20 * m03 + p21 * m13 + (p22 * m23 + p23);
    }

    private static void putFixed(float[] local, float[] above, int parent, float[] m, int at) {
        for (int row = 0; row < FLOATS; row += 4) {
            float x = above[parent + row];
            float y = above[parent + row + 1];
            float z = above[parent + row + 2];
            m[at + row] = x * local[at] + y * local[at + 4] + z * local[at + 8];
            m[at + row + 1] = x * local[at + 1] + y * local[at + 5] + z * local[at + 9];
            m[at + row + 2] = x * local[at + 2] + y * local[at + 6] + z * local[at + 10];
            m[at + row + 3] = x * local[at + 3] + y * local[at + 7] + (z * local[at + 11] + above[parent + row + 3]);
        }
    }
}
