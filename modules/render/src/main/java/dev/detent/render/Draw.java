package dev.detent.render;

/**
 * One instanced draw call, for a range of a batch's instances. Only the SDK implements it. Any thread may read it while
 * its {@link Snapshot} is valid.
 */
public interface Draw {
    /** One of {@link Snapshot#batches}. */
    Batch batch();

    /** The index of the first instance. */
    int first();

    /** The number of instances, at least one. */
    int count();
}
