package dev.detent.physics;

/** What moves a body. Safe on any thread. */
public enum Motion {
    /** Nothing moves it: it is scenery. */
    STATIC,
    /** It follows its actor, and pushes dynamic bodies aside. */
    KINEMATIC,
    /** Gravity, contacts and commands move it. */
    DYNAMIC
}
