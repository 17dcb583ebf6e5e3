package dev.detent.assets.pose;

/** Bounds on every pose of a {@link PoseSource}, by which a model can be culled before its pose is sampled. */
public final class PoseLimits {
    private final float[] distances;
    private final float[] scales;
    private final float[] morphWeights;

    /** It keeps the arrays. */
    public PoseLimits(float[] distances, float[] scales, float[] morphWeights) {
        this.distances = distances;
        this.scales = scales;
        this.morphWeights = morphWeights;
    }

    /** The number of nodes in a pose. It differs from a model's only if the file has changed between two loads. */
    public int nodeCount() {
        return distances.length;
    }

    /** The number of morph weights in a pose. */
    public int morphWeightCount() {
        return morphWeights.length;
    }

    /** The furthest that a node gets from the model's origin. */
    public float distance(int node) {
        return distances[node];
    }

    /** The most that a node's transform lengthens a vector. */
    public float scale(int node) {
        return scales[node];
    }

    /** The greatest absolute value of a morph weight. */
    public float morphWeight(int index) {
        return morphWeights[index];
    }
}
