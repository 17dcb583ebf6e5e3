package dev.detent.assets.pose;

import java.nio.file.Path;

/**
 * A component that poses the model of its actor. A pose is two arrays. One has twelve floats for each node: the top
 * three rows of its transform to the model's space. The other has the morph weights of all nodes, in the order of the
 * nodes.
 */
public interface PoseSource {
    /** The model's file. It poses each mesh of its actor that shows this file. */
    Path file();

    /** What holds for all its poses. Sources that were made from one scene entry share the object. */
    PoseLimits limits();

    /**
     * Chooses the moment that {@link #samplePose} gives. For the game thread.
     *
     * @param blend from 0, at the frame before the last, to 1, at the last
     * @return a number that changes whenever the pose may have changed
     */
    long choosePose(float blend);

    /** Writes the chosen pose, and allocates nothing. Any thread may call it while the game thread changes nothing. */
    void samplePose(float[] nodeMatrices, float[] morphWeights);
}
