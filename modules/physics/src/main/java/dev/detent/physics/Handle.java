package dev.detent.physics;

/**
 * Names something in one {@link Simulation}. An index is used again once its owner is gone, with a higher generation.
 * Only the SDK implements it. Immutable, and safe on any thread.
 */
public interface Handle {
    /** A small number that nothing else of its kind has at the same time. */
    int index();

    /** Tells apart the successive owners of an index. */
    int generation();
}
