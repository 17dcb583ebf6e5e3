package dev.detent.physics;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * One world of a backend. Users implement it; it grows by default methods that each come with a {@link Capability}.
 *
 * <p>Calls never overlap, and each sees the effects of those before it, but they come from different threads. Values
 * are finite, in range and in world space, and arguments are valid during the call only. The same calls must give the
 * same bits. Whatever changes a body wakes it, and wakes the sleepers that it supported or now overlaps.
 */
public interface Simulation extends AutoCloseable {
    /** Sets the gravity, and wakes every dynamic body. */
    void setGravity(Vector3fc gravity);

    /** Adds a body, whose shape is already scaled. The id's index is free, and indices are kept small. */
    void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation);

    /** Removes a body, which makes its id stale. */
    void removeBody(BodyId id);

    /** Replaces a body's shape. It keeps its mass and velocities. */
    void setShape(BodyId id, Shape shape);

    /** Puts any body somewhere at once. A dynamic one keeps its velocities. */
    void teleport(BodyId id, Vector3fc position, Quaternionfc rotation);

    /** Has a kinematic body travel to a pose during the next step, and stop there. */
    void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation);

    /** Sets a dynamic body's velocity. */
    void setVelocity(BodyId id, Vector3fc velocity);

    /** Sets a dynamic body's angular velocity. */
    void setAngularVelocity(BodyId id, Vector3fc angularVelocity);

    /** Changes a dynamic body's momentum and angular momentum at once. */
    void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular);

    /** Takes exactly one step, of 10 microseconds to a second, and reports on it from the calling thread. */
    void step(float seconds, StepReport report);

    /** Frees everything. A second call does nothing, and any other throws {@link IllegalStateException}. */
    @Override
    void close();
}
