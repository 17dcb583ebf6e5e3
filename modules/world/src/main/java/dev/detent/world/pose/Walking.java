package dev.detent.world.pose;

import org.joml.Vector3fc;

/**
 * A component that moves its actor at a velocity, and stops at walls. Root motion drives it, and leaves the actor's
 * position to it.
 */
public interface Walking {
    /** The velocity lasts until the next call. */
    void setWalk(Vector3fc velocity);
}
