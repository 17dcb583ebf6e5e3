package dev.detent.assets;

/** Checks the joints and weights that a mesh is given, and brings them into the form that {@link Mesh} promises. */
final class JointWeights {
    private static final int FEW = 4;
    private static final int MOST = 8;
    /** An exporter that computes the last weight as 1 minus the others can make it negative by this much. */
    private static final float NEGATIVE_ROUNDING = 1e-4f;
    /** Weights whose sum is this near to 1 are kept, so that a mesh that is saved and built again has the same bits. */
    private static final double SUM_ROUNDING = 2e-7;

    private JointWeights() {}

    /** Replaces the two arrays of the vertices. */
    static void normalize(MeshVertices vertices) {
        int[] joints = vertices.joints;
        float[] weights = vertices.jointWeights;
        int count = vertices.count();
        if (joints.length == 0 && weights.length == 0) {
            return;
        }
        if (joints.length != weights.length || count == 0 || joints.length % count != 0) {
            throw new IllegalArgumentException(
                    joints.length + " joints and " + weights.length + " weights do not fit " + count + " vertices");
        }
        int given = joints.length / count;
        int kept = given <= FEW ? FEW : MOST;
        vertices.joints = new int[kept * count];
        vertices.jointWeights = new float[kept * count];
        for (int vertex = 0; vertex < count; vertex++) {
            int start = kept * vertex;
            for (int i = 0; i < given; i++) {
                float weight = weights[given * vertex + i];
                if (!Float.isFinite(weight) || weight < -NEGATIVE_ROUNDING) {
                    throw new IllegalArgumentException("vertex " + vertex + " has the weight " + weight);
                }
                int slot = i < kept ? start + i : lightest(vertices.jointWeights, start);
                if (weight > vertices.jointWeights[slot]) {
                    vertices.joints[slot] = checked(vertex, joints[given * vertex + i]);
                    vertices.jointWeights[slot] = weight;
                }
            }
            if (!divideBySum(vertices.jointWeights, start, start + kept)) {
                vertices.joints[start] = checked(vertex, joints[given * vertex]);
                vertices.jointWeights[start] = 1;
            }
        }
    }

    private static int checked(int vertex, int joint) {
        if (joint < 0 || joint >= Skin.MAX_JOINTS) {
            throw new IllegalArgumentException("vertex " + vertex + " uses joint " + joint + ", which no skin has");
        }
        return joint;
    }

    private static int lightest(float[] weights, int start) {
        int lightest = start;
        for (int slot = start + 1; slot < start + MOST; slot++) {
            lightest = weights[slot] <= weights[lightest] ? slot : lightest;
        }
        return lightest;
    }

    /** False if the sum is zero. */
    private static boolean divideBySum(float[] weights, int start, int end) {
        double sum = 0;
        for (int slot = start; slot < end; slot++) {
            sum += weights[slot];
        }
        for (int slot = start; slot < end && sum > 0 && Math.abs(sum - 1) > SUM_ROUNDING; slot++) {
            weights[slot] = (float) (weights[slot] / sum);
        }
        return sum > 0;
    }
}
