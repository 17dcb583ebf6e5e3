package dev.detent.physics;

import org.joml.Vector3f;

/**
 * Where a ray or a swept shape meets a body. Only the SDK implements it. Its values never change, so it may be kept;
 * {@link Body} says which threads may use its body.
 */
public interface Hit {
    /** The body that is hit. */
    Body body();

    /** How far along the ray or sweep the hit is; zero for a shape that overlaps the body at the start. */
    float distance();

    /** Fills {@code dest} with the point on the body's surface, and returns it. */
    Vector3f point(Vector3f dest);

    /** Fills {@code dest} with the unit normal that points out of the body, and returns it. */
    Vector3f normal(Vector3f dest);
}
