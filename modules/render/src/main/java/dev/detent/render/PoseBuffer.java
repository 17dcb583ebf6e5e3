package dev.detent.render;

import java.nio.FloatBuffer;

/**
 * The joint matrices and morph weights of a snapshot's deformed instances, as one array of <i>rows</i> of four floats.
 * {@link Batch#copyPoseOffsets} says where each instance finds its own. A joint takes three rows, the top three of its
 * transform. Morph weights come four to a row. Only the SDK implements it. Any thread may read it while its {@link
 * Snapshot} is valid. It is the same object in every snapshot of a scene.
 */
public interface PoseBuffer {
    /** The number of rows. It may be 0. */
    int rowCount();

    /** Appends four floats for each row. */
    void copyRows(FloatBuffer dest);

    /**
     * Whether the matrix of any joint has a negative determinant, which is rare. A triangle that its joints mirror is
     * wound the other way, but must keep its front and its back.
     */
    boolean hasMirroringJoints();

    /** A number that is above 0, and grows whenever the rows change. */
    long version();
}
