package dev.detent.physics;

import dev.detent.plugin.InputException;
import dev.detent.world.Actor;
import dev.detent.world.Component;
import dev.detent.world.Moving;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The {@code body} component. Only the SDK implements it. It may be used in any tick group, and even in the set-up
 * callback of a spawn. It can be added to a living actor, and removed from one. Vectors and points are in world space.
 *
 * <p>Any thread may call {@link #actor} and {@link #spec}. The other methods that only read are for the game thread,
 * and for parallel functions that declare {@code reads(Body.class)}. The rest are for the game thread, where a function
 * that declares its access needs {@code writes} or {@code writesOwn}.
 *
 * <p>A command, such as an impulse, waits until the next START_PHYSICS. Velocities are then set before impulses are
 * applied, whatever the order of the calls. A command throws {@link IllegalArgumentException} for a value out of range,
 * {@link IllegalStateException} if the body is not {@link #isAlive alive} or its motion does not allow it, and {@link
 * InputException} if the backend lacks the {@link PhysicsCapability}; a command that throws leaves the body unchanged.
 */
public interface Body extends Component, Moving {
    /** The actor that it belongs to. */
    Actor actor();

    /**
     * The spec that it was made from, with the motion, mass, friction and layer as last set, and without any scale. A
     * function that declares its access needs {@code reads(Body.class)} to be ordered against changes of those four.
     */
    BodySpec spec();

    /** False once it has been removed from its actor, or that actor is destroyed. */
    boolean isAlive();

    /** Fills {@code dest} with the velocity of its centre of mass: the last step's, or the one that was set since. */
    @Override
    Vector3f velocity(Vector3f dest);

    /** Fills {@code dest} with the angular velocity in radians a second, and returns it. */
    Vector3f angularVelocity(Vector3f dest);

    /** Sets the velocity of a dynamic body. */
    void setVelocity(Vector3fc velocity);

    /** Sets the angular velocity of a dynamic body, in radians a second. */
    void setAngularVelocity(Vector3fc angularVelocity);

    /** Applies an impulse, in newton seconds, to a dynamic body's centre of mass. */
    void applyImpulse(Vector3fc impulse);

    /** Applies an impulse to a dynamic body at a point, which also turns the body. */
    void applyImpulseAt(Vector3fc impulse, Vector3fc point);

    /** Applies an angular impulse, in newton metre seconds, to a dynamic body. */
    void applyAngularImpulse(Vector3fc impulse);

    /** Applies a force, in newtons, to a dynamic body's centre of mass. It acts for one frame. */
    void applyForce(Vector3fc force);

    /** Applies a force to a dynamic body at a point for one frame, which also turns the body. */
    void applyForceAt(Vector3fc force, Vector3fc point);

    /** Applies a torque, in newton metres, to a dynamic body for one frame. */
    void applyTorque(Vector3fc torque);

    /**
     * Puts the actor somewhere without touching anything on the way; a dynamic body keeps its velocity. Moving the
     * actor itself does the same, except that a kinematic body then travels there and pushes what it meets. A function
     * that declares its access must also declare the move.
     */
    void teleport(Vector3fc position, Quaternionfc rotation);

    /**
     * Changes what moves it. It keeps its pose, joints, ignored pairs, listeners and the contacts that still hold. A
     * kinematic body that becomes dynamic keeps its velocities. A body that stops being dynamic loses them, and its
     * waiting forces and impulses. {@link #spec} shows the change at once, and queries see it when they would see a
     * spawn.
     *
     * @throws IllegalStateException for a character, for a mesh or a height field, which must stay static, and if one
     *     dynamic body would be below another
     */
    void setMotion(Motion motion);

    /** Changes its mass, in kilograms. It keeps its velocities, and all that {@link #setMotion} keeps. */
    void setMass(float kilograms);

    /** Changes its friction, likewise. */
    void setFriction(float friction);

    /** Changes its layer, likewise; see {@link Physics#layer}. */
    void setLayer(int layer);

    /** Whether it is dynamic and the last step left it asleep. */
    boolean isSleeping();

    /** Wakes a dynamic body, as every other command does too. */
    void wake();

    /**
     * Adds a listener for its contacts and trigger overlaps, from the next START_PHYSICS on. A component that
     * implements {@link ContactListener} hears of its own actor's body without this call.
     */
    void addContactListener(ContactListener listener);

    /** Like {@link #addContactListener(ContactListener)}, for a lambda or method reference, which can then be saved. */
    default void addContactListener(SerializableContactListener listener) {
        addContactListener((ContactListener) listener);
    }

    /**
     * Removes a listener. A component that listens to another actor's body should call this when it ends. On the game
     * thread it never throws.
     */
    void removeContactListener(ContactListener listener);

    /** Sets whether it and another body pass through each other, without contact events. */
    void setIgnored(Body other, boolean ignored);

    /** Joins it to another body, at their present poses. One of the two must be dynamic. */
    Joint join(JointSpec spec, Body other);

    /** Joins a dynamic body to the world, at its present pose. */
    Joint joinToWorld(JointSpec spec);
}
