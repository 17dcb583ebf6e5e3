package dev.detent.physics;

/** The handle of a joint. Immutable, and safe on any thread. */
public record JointId(int index, int generation) implements Handle {}
