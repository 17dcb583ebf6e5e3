package dev.detent.physics;

/**
 * Identifies a body or a joint in one {@link Simulation}. Once that is removed, its index is used again with a higher
 * generation, but {@linkplain Simulation#restoreState a restore} may bring back any earlier handle. Only the SDK
 * implements it. Immutable, and safe on any thread.
 */
public interface Handle {
    /** A small number that nothing else of its kind has at the same time. */
    int index();

    /** Tells apart the successive owners of an index. */
    int generation();
}
