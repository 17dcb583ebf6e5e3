package dev.detent.animation.sampling;

import dev.detent.assets.ClipChannel;
import dev.detent.assets.pose.PoseLimits;
import org.joml.Vector3f;

/**
 * Finds the {@link PoseLimits} of a skeleton's clips. A blend of values is never longer than the longest of them, and a
 * rotation lengthens nothing, so the limits hold for any blend and any turn of a node.
 */
final class PoseLimitsBuilder {
    private static final float ROUNDING = 1.001f;

    private final Skeleton skeleton;
    private final float[] translations;
    private final float[] scales;
    private final float[] weights;

    PoseLimitsBuilder(Skeleton skeleton) {
        this.skeleton = skeleton;
        float[] rest = skeleton.restPose;
        translations = new float[skeleton.size()];
        scales = new float[skeleton.size()];
        weights = new float[rest.length - skeleton.firstWeight(0)];
        for (int node = 0; node < skeleton.size(); node++) {
            int at = Skeleton.NODE_FLOATS * node;
            translations[node] = Vector3f.length(rest[at], rest[at + 1], rest[at + 2]);
            scales[node] = greatestStretch(skeleton.restMatrices, Skeleton.MATRIX_FLOATS * node);
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.abs(rest[skeleton.firstWeight(0) + i]);
        }
    }

    void include(KeyTrack track) {
        int node = track.node;
        if (track.property == ClipChannel.Property.TRANSLATION) {
            translations[node] = Math.max(translations[node], track.greatestLength(0, 3));
        }
        for (int i = 0; i < track.width; i++) {
            if (track.property == ClipChannel.Property.SCALE) {
                scales[node] = Math.max(scales[node], track.greatestLength(i, 1));
            } else if (track.property == ClipChannel.Property.MORPH_WEIGHTS) {
                int at = skeleton.firstWeight(node) - skeleton.firstWeight(0) + i;
                weights[at] = Math.max(weights[at], track.greatestLength(i, 1));
            }
        }
    }

    PoseLimits build() {
        float[] distances = new float[skeleton.size()];
        float[] stretches = new float[skeleton.size()];
        for (int node = 0; node < distances.length; node++) {
            int parent = skeleton.parent(node);
            float above = parent < 0 ? ROUNDING : stretches[parent];
            distances[node] = (parent < 0 ? 0 : distances[parent]) + above * translations[node];
            stretches[node] = above * scales[node];
        }
        return new PoseLimits(distances, stretches, weights);
    }

    /** Gershgorin's bound on a matrix's largest singular value. It is exact if there is no shear. */
    private static float greatestStretch(float[] m, int at) {
        double greatest = 0;
        for (int i = at; i < at + 3; i++) {
            double sum = 0;
            for (int j = at; j < at + 3; j++) {
                sum += Math.abs((double) m[i] * m[j] + (double) m[i + 4] * m[j + 4] + (double) m[i + 8] * m[j + 8]);
            }
            greatest = Math.max(greatest, sum);
        }
        return (float) Math.sqrt(greatest);
    }
}
