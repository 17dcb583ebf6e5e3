package dev.detent.render;

/** Counts of the frame that was drawn last. Only the SDK implements it. Immutable, and safe on any thread. */
public interface RenderStatistics {
    /** The number of mesh instances in the visible levels. */
    int instances();

    /** How many of those instances were in view. */
    int visibleInstances();

    /** The triangles of the instances in view, and of a sky gradient. */
    long triangles();

    /** The draw calls for the instances in view, and for a sky gradient. */
    int draws();

    /** The draw calls for all shadow maps together. */
    int shadowDraws();

    /** The value of {@link Renderer#residentObjects} after the frame. */
    int residentObjects();

    /** The bytes uploaded during the frame: the increase in {@link Renderer#uploadedBytes}. */
    long uploadedBytes();
}
