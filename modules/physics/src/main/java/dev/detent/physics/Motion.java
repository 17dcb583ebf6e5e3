package dev.detent.physics;

/** What moves a body. Safe on any thread. */
public enum Motion {
    /** Nothing: it is scenery. */
    STATIC,
    /** Its actor: it follows, and pushes dynamic bodies aside. */
    KINEMATIC,
    /** Gravity, contacts and commands. */
    DYNAMIC
}
