package dev.detent.physics;

import dev.detent.world.Actor;
import org.joml.Vector3f;

/**
 * A touch between two bodies as it was when it began, seen from one of them. Only the SDK implements it. Its values
 * never change, so it may be kept; {@link Body} says which threads may use its bodies.
 */
public interface Contact {
    /** The body whose listener is being called. */
    Body body();

    /** The other body. In {@code contactEnded}, it may no longer be {@link Body#isAlive alive}. */
    Body other();

    /** The other body's actor. */
    default Actor otherActor() {
        return other().actor();
    }

    /** Whether one of the two is a trigger. */
    boolean isTrigger();

    /**
     * Fills {@code dest} with where they touched, and returns it. With a trigger, it is the position of the body that
     * entered.
     */
    Vector3f point(Vector3f dest);

    /**
     * Fills {@code dest} with the unit normal that points from the other body to this one, and returns it. With a
     * trigger, it lies along the line between their positions.
     */
    Vector3f normal(Vector3f dest);

    /** How fast they were closing along the normal, in metres a second; never negative. */
    float approachSpeed();
}
