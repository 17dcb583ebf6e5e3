package dev.detent.animation.sampling;

import org.jspecify.annotations.Nullable;

/** Turns a local pose into the transforms from each node to the model. */
final class NodeMatrices {
    private static final int FLOATS = Skeleton.MATRIX_FLOATS;

    private NodeMatrices() {}

    static void compose(ClipRig rig, float[] pose, @Nullable NodeTurns turns, float blend, float[] dest) {
        Skeleton skeleton = rig.skeleton();
        int turn = 0;
        for (int node = 0; node < skeleton.size(); node++) {
            int at = FLOATS * node;
            if (rig.isAnimated(node)) {
                putLocal(pose, Skeleton.NODE_FLOATS * node, dest, at);
            } else {
                System.arraycopy(skeleton.restMatrices, at, dest, at, FLOATS);
            }
            if (skeleton.parents[node] >= 0) {
                applyParent(dest, FLOATS * skeleton.parents[node], at);
            }
            for (; turns != null && turn < turns.size() && turns.node(turn) <= rig.modelNode(node); turn++) {
                if (turns.node(turn) == rig.modelNode(node)) {
                    turns.apply(turn, blend, dest, at);
                }
            }
        }
    }

    private static void putLocal(float[] pose, int from, float[] m, int at) {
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
        m[at] = (1 - y * y2 - z * z2) * sx;
        m[at + 1] = (x * y2 - w * z2) * sy;
        m[at + 2] = (x * z2 + w * y2) * sz;
        m[at + 3] = pose[from];
        m[at + 4] = (x * y2 + w * z2) * sx;
        m[at + 5] = (1 - x * x2 - z * z2) * sy;
        m[at + 6] = (y * z2 - w * x2) * sz;
        m[at + 7] = pose[from + 1];
        m[at + 8] = (x * z2 - w * y2) * sx;
        m[at + 9] = (y * z2 + w * x2) * sy;
        m[at + 10] = (1 - x * x2 - y * y2) * sz;
        m[at + 11] = pose[from + 2];
    }

    private static void applyParent(float[] m, int parent, int at) {
        float m00 = m[at];
        float m01 = m[at + 1];
        float m02 = m[at + 2];
        float m03 = m[at + 3];
        float m10 = m[at + 4];
        float m11 = m[at + 5];
        float m12 = m[at + 6];
        float m13 = m[at + 7];
        float m20 = m[at + 8];
        float m21 = m[at + 9];
        float m22 = m[at + 10];
        float m23 = m[at + 11];
        for (int row = 0; row < FLOATS; row += 4) {
            float x = m[parent + row];
            float y = m[parent + row + 1];
            float z = m[parent + row + 2];
            float shift = m[parent + row + 3];
            m[at + row] = x * m00 + y * m10 + z * m20;
            m[at + row + 1] = x * m01 + y * m11 + z * m21;
            m[at + row + 2] = x * m02 + y * m12 + z * m22;
            m[at + row + 3] = x * m03 + y * m13 + (z * m23 + shift);
        }
    }
}
