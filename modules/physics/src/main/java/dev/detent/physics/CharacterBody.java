package dev.detent.physics;

import java.util.Optional;
import org.joml.Vector3fc;

/**
 * The {@code character} component: an upright capsule that walks, falls, climbs steps and slopes, rides kinematic
 * platforms and pushes dynamic bodies. To everything else it is a kinematic body. Physics moves its actor in every
 * step, and leaves the actor's rotation to gameplay. Only the SDK implements it. For the game thread.
 */
public interface CharacterBody extends Body {
    /** Sets the velocity that it tries to keep, on the ground and in the air, until the next call. Y is unused. */
    void setWalk(Vector3fc velocity);

    /**
     * Sets its upward speed in the next step, wherever it is; a platform that rises adds its own. Ask {@link #ground}
     * to allow no jump in the air.
     */
    void jump(float speed);

    /** What it stood on after the last step; empty in the air, and on a slope that is too steep. */
    Optional<Body> ground();
}
