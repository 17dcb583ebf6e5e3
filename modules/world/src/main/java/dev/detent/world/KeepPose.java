package dev.detent.world;

/** Which pose stays the same when an actor gets another parent, or none. Safe on any thread. */
public enum KeepPose {
    /** The actor stays where it is in the world. */
    WORLD,
    /** The actor's offset from its old parent becomes its offset from the new one, so it jumps. */
    LOCAL
}
