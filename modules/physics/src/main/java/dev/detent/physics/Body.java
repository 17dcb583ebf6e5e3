package dev.detent.physics;

import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.Moving;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The {@code body} component. Only the SDK implements it. For the game thread, in any group, and already in the set-up
 * step of a spawn. Vectors are in world space.
 *
 * <p>Commands wait for the next launch of the step. Then velocities are set before impulses act, whichever was given
 * first. A command throws {@link IllegalArgumentException} for a value out of range, and {@link IllegalStateException}
 * if the actor is destroyed or the body's motion does not allow it; the body is then as it was.
 */
public interface Body extends Component, Moving {
    /** The actor that it belongs to. */
    Actor actor();

    /** What it was made from, before the actor's scale. */
    BodySpec spec();

    /** Fills {@code dest} with the velocity after the last step, or the one set since, and returns it. */
    @Override
    Vector3f velocity(Vector3f dest);

    /** Fills {@code dest} with the angular velocity in radians a second, and returns it. */
    Vector3f angularVelocity(Vector3f dest);

    /** Sets the velocity of a dynamic body. */
    void setVelocity(Vector3fc velocity);

    /** Sets the angular velocity of a dynamic body, in radians a second. */
    void setAngularVelocity(Vector3fc angularVelocity);

    /** Pushes a dynamic body once through its centre, in newton seconds. */
    void applyImpulse(Vector3fc impulse);

    /** Twists a dynamic body once, in newton metre seconds. */
    void applyAngularImpulse(Vector3fc impulse);

    /**
     * Puts the actor somewhere without touching anything on the way; a dynamic body keeps its velocity. Moving the
     * actor itself does the same, except that a kinematic body then travels there and pushes what it meets.
     */
    void teleport(Vector3fc position, Quaternionfc rotation);
}
