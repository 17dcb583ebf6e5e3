package dev.detent.physics;

/** The handle of a body. Immutable, and safe on any thread. */
public record BodyId(int index, int generation) implements Handle {}
