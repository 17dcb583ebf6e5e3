package dev.detent.render;

/** Counts of the frame that was drawn last. Only the SDK implements it. Immutable, and safe on any thread. */
public interface RenderStatistics {
    /** The placed meshes in the shown levels. */
    int instances();

    /** Those of them that were in view. */
    int visibleInstances();

    /** The triangles of the instances in view. */
    long triangles();

    /** The draw calls for the instances in view. */
    int draws();

    /** The draw calls for all shadow maps together. */
    int shadowDraws();

    /** What {@link Renderer#residentObjects} gave after the frame. */
    int residentObjects();

    /** By how much the frame raised {@link Renderer#uploadedBytes}. */
    long uploadedBytes();
}
