package dev.detent.world;

import org.joml.Vector3f;

/** A component that gives its actor a velocity, which the state file reports. Users implement it. Game thread only. */
public interface Moving {
    /** Fills {@code dest} with the velocity in metres a second, and returns it. */
    Vector3f velocity(Vector3f dest);
}
