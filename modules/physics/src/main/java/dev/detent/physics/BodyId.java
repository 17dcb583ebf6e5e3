package dev.detent.physics;

/**
 * Names a body in one {@link Simulation}. An index is used again once its body is gone, with a higher generation.
 * Immutable, and safe on any thread.
 */
public record BodyId(int index, int generation) {}
