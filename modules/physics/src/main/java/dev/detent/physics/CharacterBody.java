package dev.detent.physics;

import java.util.Optional;
import org.joml.Vector3fc;

/**
 * The {@code character} component: an upright capsule that walks, falls, climbs steps and slopes, rides kinematic
 * platforms and pushes dynamic bodies. To everything else it is a kinematic body. Physics moves its actor in every
 * step, and leaves the actor's rotation to gameplay. Only the SDK implements it. It has the threading rules of {@link
 * Body}.
 */
public interface CharacterBody extends Body {
    /** Sets the velocity that it tries to keep, on the ground and in the air, until the next call. Y is unused. */
    void setWalk(Vector3fc velocity);

    /**
     * Sets its upward speed in the next step, even in the air; check {@link #ground} first to prevent that. A rising
     * platform adds its own speed.
     */
    void jump(float speed);

    /**
     * What it stood on after the last step; empty in the air, and while it slides down a slope that is too steep. If it
     * is wedged between steep faces, the ground is one of their bodies.
     */
    Optional<Body> ground();

    /**
     * The body that pressed it against other scenery during the last frame that had a step, such as a lift that has
     * come down on it, or a ceiling that it has grown into; empty if it had room. A squeezed character stays where it
     * is, inside that body, and gameplay decides what happens to it.
     */
    Optional<Body> squeezedBy();
}
