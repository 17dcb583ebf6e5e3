package dev.detent.animation.sampling;

import dev.detent.assets.pose.PoseSource;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Builds a local pose: it starts from the default pose, and for each layer it sums weighted clips and then merges them
 * in. Whatever a clip does not animate keeps the pose from below. For one thread.
 */
public final class PoseMixer {
    private static final float MIN_LENGTH_SQUARED = 1e-20f;

    /** The current layer's weighted values, laid out as a local pose. They are zero between layers. */
    final float[] sums;

    /** The total weight of each property in {@link #sums}, at its first float. */
    final float[] weights;

    final RootStep rootScratch = new RootStep();

    private final float[] pose;
    private final float[] matrices;
    private float[] row = {};

    /** It serves any rig of a skeleton. */
    PoseMixer(Skeleton skeleton) {
        pose = new float[skeleton.restPose.length];
        sums = new float[pose.length];
        weights = new float[pose.length];
        matrices = new float[skeleton.restMatrices.length];
    }

    public void start(ClipRig rig) {
        float[] rest = rig.skeleton().restPose;
        System.arraycopy(rest, 0, pose, 0, rest.length);
    }

    /** Adds a clip to the current layer. The weights of one layer add up to 1 at most. */
    public void add(ClipRig rig, int clip, float seconds, float weight, boolean lowestLayer) {
        for (TableSampler sampler : rig.samplers(clip, lowestLayer)) {
            sampler.addTo(this, seconds, weight);
        }
    }

    /**
     * Merges the current layer into the pose.
     *
     * @param mask a weight for each node of the model; null gives each 1
     */
    public void mergeLayer(ClipRig rig, float weight, float @Nullable [] mask, boolean lowestLayer) {
        Skeleton skeleton = rig.skeleton();
        for (int node = 0; node < skeleton.size(); node++) {
            float share = mask == null ? weight : weight * mask[rig.modelNode(node)];
            int at = Skeleton.NODE_FLOATS * node;
            if (weights[at] > 0) {
                merge(at, 3, share);
            }
            if (weights[at + Skeleton.ROTATION] > 0) {
                mergeRotation(at + Skeleton.ROTATION, share, lowestLayer);
            }
            if (weights[at + Skeleton.SCALE] > 0) {
                merge(at + Skeleton.SCALE, 3, share);
            }
            for (int i = skeleton.firstWeight(node); i < skeleton.firstWeight(node + 1); i++) {
                merge(i, 1, share);
            }
        }
    }

    /** Writes the pose as a {@link PoseSource} gives it. */
    public void writePose(
            ClipRig rig, @Nullable NodeTurns turns, float blend, float[] nodeMatrices, float[] morphWeights) {
        NodeMatrices.compose(rig, pose, turns, blend, nodeMatrices);
        int first = rig.skeleton().firstWeight(0);
        System.arraycopy(pose, first, morphWeights, 0, rig.skeleton().restPose.length - first);
    }

    /** Fills {@code dest} with the transform from a rig's last node to the model, and returns it. */
    public Matrix4f lastNodeMatrix(ClipRig rig, @Nullable NodeTurns turns, float blend, Matrix4f dest) {
        float[] m = matrices;
        NodeMatrices.compose(rig, pose, turns, blend, m);
        int at = Skeleton.MATRIX_FLOATS * (rig.skeleton().size() - 1);
        return dest.set(
                m[at],
                m[at + 4],
                m[at + 8],
                0,
                m[at + 1],
                m[at + 5],
                m[at + 9],
                0,
                m[at + 2],
                m[at + 6],
                m[at + 10],
                0,
                m[at + 3],
                m[at + 7],
                m[at + 11],
                1);
    }

    /** Scratch space for one row of a table. */
    float[] row(int width) {
        if (row.length < width) {
            row = new float[width];
        }
        return row;
    }

    /** A spline between opposite quaternions passes through zero, which is taken as no rotation. */
    static void normalizeRotation(float[] q, int at) {
        float squared = q[at] * q[at] + q[at + 1] * q[at + 1] + q[at + 2] * q[at + 2] + q[at + 3] * q[at + 3];
        boolean usable = squared > MIN_LENGTH_SQUARED && Float.isFinite(squared);
        float factor = 1 / (float) Math.sqrt(squared);
        for (int i = 0; i < 4; i++) {
            q[at + i] = usable ? q[at + i] * factor : i == 3 ? 1 : 0;
        }
    }

    private void merge(int at, int count, float share) {
        float keep = 1 - share * weights[at];
        for (int i = at; i < at + count; i++) {
            pose[i] = keep * pose[i] + share * sums[i];
            sums[i] = 0;
        }
        weights[at] = 0;
    }

    /** It leaves the rotation with any length, since a matrix can be made from that without a square root. */
    private void mergeRotation(int at, float share, boolean lowestLayer) {
        float[] p = pose;
        float[] s = sums;
        if (!lowestLayer) {
            normalizeRotation(p, at);
        }
        float keep = 1 - share * weights[at];
        float signed = p[at] * s[at] + p[at + 1] * s[at + 1] + (p[at + 2] * s[at + 2] + p[at + 3] * s[at + 3]) < 0
                ? -share
                : share;
        p[at] = keep * p[at] + signed * s[at];
        p[at + 1] = keep * p[at + 1] + signed * s[at + 1];
        p[at + 2] = keep * p[at + 2] + signed * s[at + 2];
        p[at + 3] = keep * p[at + 3] + signed * s[at + 3];
        s[at] = 0;
        s[at + 1] = 0;
        s[at + 2] = 0;
        s[at + 3] = 0;
        weights[at] = 0;
    }
}
