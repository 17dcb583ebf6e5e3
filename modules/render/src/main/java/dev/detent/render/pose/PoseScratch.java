package dev.detent.render.pose;

import dev.detent.render.batch.BoundingBox;
import org.joml.Matrix4f;

/** One thread's working space. A sampled pose is used at once, so it stays in that thread's cache. */
final class PoseScratch {
    final Matrix4f matrix = new Matrix4f();
    final BoundingBox box = new BoundingBox();
    float[] nodeMatrices = {};
    float[] morphWeights = {};

    /** Makes room for a model's pose. The arrays may be longer than it needs. */
    void fit(PoseLayout layout) {
        if (nodeMatrices.length < 12 * layout.nodeCount) {
            nodeMatrices = new float[12 * layout.nodeCount];
        }
        if (morphWeights.length < layout.weightCount) {
            morphWeights = new float[layout.weightCount];
        }
    }
}
