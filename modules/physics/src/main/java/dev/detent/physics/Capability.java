package dev.detent.physics;

/** Something that a backend may lack. Later versions add constants. Safe on any thread. */
public enum Capability {
    /** Keeps a fast body from passing through a thin one between two steps. */
    CONTINUOUS_COLLISION
}
