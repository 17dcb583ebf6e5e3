package dev.detent.physics;

import dev.detent.plugin.InputException;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.Moving;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The {@code body} component. Only the SDK implements it. For the game thread, in any group, and already in the set-up
 * step of a spawn. Vectors and points are in world space.
 *
 * <p>Commands wait for the next launch of the step. Then velocities are set before impulses act, whichever was given
 * first. A command throws {@link IllegalArgumentException} for a value out of range, {@link IllegalStateException} if
 * the actor is destroyed or the body's motion does not allow it, and {@link InputException} if the backend lacks the
 * {@link PhysicsCapability}; the body is then as it was.
 */
public interface Body extends Component, Moving {
    /** The actor that it belongs to. */
    Actor actor();

    /** What it was made from, before the actor's scale. */
    BodySpec spec();

    /** Fills {@code dest} with its centre of mass's velocity after the last step, or the one set since. */
    @Override
    Vector3f velocity(Vector3f dest);

    /** Fills {@code dest} with the angular velocity in radians a second, and returns it. */
    Vector3f angularVelocity(Vector3f dest);

    /** Sets the velocity of a dynamic body. */
    void setVelocity(Vector3fc velocity);

    /** Sets the angular velocity of a dynamic body, in radians a second. */
    void setAngularVelocity(Vector3fc angularVelocity);

    /** Pushes a dynamic body once through its centre of mass, in newton seconds. */
    void applyImpulse(Vector3fc impulse);

    /** Pushes a dynamic body once at a point, which also twists it. */
    void applyImpulseAt(Vector3fc impulse, Vector3fc point);

    /** Twists a dynamic body once, in newton metre seconds. */
    void applyAngularImpulse(Vector3fc impulse);

    /** Pushes a dynamic body through its centre of mass for one frame, in newtons. Call it each frame to keep it up. */
    void applyForce(Vector3fc force);

    /** Pushes a dynamic body at a point for one frame, which also twists it. */
    void applyForceAt(Vector3fc force, Vector3fc point);

    /** Twists a dynamic body for one frame, in newton metres. */
    void applyTorque(Vector3fc torque);

    /**
     * Puts the actor somewhere without touching anything on the way; a dynamic body keeps its velocity. Moving the
     * actor itself does the same, except that a kinematic body then travels there and pushes what it meets.
     */
    void teleport(Vector3fc position, Quaternionfc rotation);

    /** Whether it is dynamic and the last step left it asleep. */
    boolean isSleeping();

    /** Wakes a dynamic body, as every other command does too. */
    void wake();

    /**
     * Tells a listener of its contacts, or of its overlaps with triggers, from the next launch on. A component that
     * implements {@link ContactListener} needs no call: it is told of its own actor's body.
     */
    void addContactListener(ContactListener listener);

    /** Undoes {@link #addContactListener}, as a component on another actor should when it ends. It never throws. */
    void removeContactListener(ContactListener listener);

    /** Has it and another body pass through each other without events, or undoes that. */
    void setIgnored(Body other, boolean ignored);

    /** Joins it to another body, as both stand now. One of the two must be dynamic. */
    Joint join(JointSpec spec, Body other);

    /** Joins a dynamic body to the world, as it stands now. */
    Joint joinToWorld(JointSpec spec);
}
