package dev.detent.render;

import java.nio.FloatBuffer;

/**
 * The joint matrices and morph weights of a snapshot's deformed instances, as one array of <i>rows</i> of four floats.
 * {@link Batch#copyPoseOffsets} says where each instance finds its own. A joint takes three rows, the top three of its
 * transform. Morph weights come four to a row. Only the SDK implements it. Any thread may read it while its {@link
 * Snapshot} is valid.
 */
public interface PoseBuffer {
    /** The number of rows. It may be 0. */
    int rowCount();

    /** Appends four floats for each row. */
    void copyRows(FloatBuffer dest);

    /** A number that is above 0, and grows whenever the rows change. */
    long version();
}
