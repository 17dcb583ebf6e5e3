package dev.detent.physics;

import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One world of a backend. Users implement it; each default method belongs to a {@link PhysicsCapability}, and is called
 * only if the backend declares that. Later versions add only such methods.
 *
 * <p>Calls never overlap, except as {@link #allowsConcurrentQueries} says. Each sees the effects of those before it,
 * but they come from different threads. Values are finite, in range and in world space, and arguments are valid during
 * the call only. A stale handle throws {@link IllegalStateException}, and a call that throws changes nothing. The same
 * calls must give the same bits on one machine, with or without queries between them, and whichever bodies' contacts
 * are watched. Another processor or operating system may give other bits. A call that changes a body or its joints must
 * wake that body and the sleeping bodies that it supported or now overlaps, and no others.
 */
public interface Simulation extends AutoCloseable {
    /** Sets the gravity, and wakes every dynamic body. */
    void setGravity(Vector3fc gravity);

    /** Adds a body, whose shape is already scaled. The id's index is free, and indices are kept small. */
    void addBody(BodyId id, BodySpec spec, Vector3fc position, Quaternionfc rotation);

    /** Removes a body, which makes its id stale. Its joints are gone already, and it ignores no other body. */
    void removeBody(BodyId id);

    /** Replaces a body's shape. It keeps its mass, velocities and joints, and the touches that still hold. */
    void setShape(BodyId id, Shape shape);

    /** Puts any body somewhere at once. A dynamic one keeps its velocities. */
    void teleport(BodyId id, Vector3fc position, Quaternionfc rotation);

    /**
     * Has a kinematic body travel to a pose during the next step, and stop there. Queries see the new pose only after
     * that step.
     */
    void moveKinematic(BodyId id, Vector3fc position, Quaternionfc rotation);

    /** Sets the velocity of a dynamic body's centre of mass. */
    void setVelocity(BodyId id, Vector3fc velocity);

    /** Sets a dynamic body's angular velocity. */
    void setAngularVelocity(BodyId id, Vector3fc angularVelocity);

    /**
     * Changes a dynamic body's momentum, and its angular momentum about its centre of mass, at once. It wakes the body
     * even if both are zero. Forces arrive this way too, as one impulse before each step.
     */
    void applyImpulse(BodyId id, Vector3fc linear, Vector3fc angular);

    /** Takes exactly one step, of 10 microseconds to a second, and reports on it from the calling thread. */
    void step(float seconds, StepReport report);

    /**
     * Reports a solid body's contacts from the next step on, including those that it has already. It changes nothing
     * else, and wakes nothing. It is called at most once for each body.
     */
    default void watchContacts(BodyId id) {
        throw lacks(PhysicsCapability.CONTACT_EVENTS);
    }

    /**
     * Has two bodies pass through each other, which ends their touch, or undoes that. It is never called with the value
     * that the pair already has.
     */
    default void setIgnored(BodyId first, BodyId second, boolean ignored) {
        throw lacks(PhysicsCapability.IGNORED_PAIRS);
    }

    /**
     * Joins two different bodies, or the first to the world. At least one is dynamic. Use the two ends in place of the
     * spec's anchors and axis. Limits and the motor measure the first end against the second.
     */
    default void addJoint(JointId id, JointSpec spec, JointEnd first, JointEnd second) {
        throw lacks(PhysicsCapability.JOINTS);
    }

    /** Removes a joint, which makes its id stale. */
    default void removeJoint(JointId id) {
        throw lacks(PhysicsCapability.JOINTS);
    }

    /** Sets the motor of a hinge or, with {@link PhysicsCapability#SLIDER_MOTORS}, of a slider. */
    default void setMotor(JointId id, float speed, float maxTorque) {
        throw lacks(PhysicsCapability.JOINTS);
    }

    /**
     * Fills in the mean force that a joint exerted on its first body during the last step, and the mean torque about
     * that body's end of the joint. They include its limits and its spring, but not its motor. It is called straight
     * after a step that reported one of the joint's bodies as moved, and only if the joint {@link JointSpec#isBreakable
     * is breakable}. The torque is used only if its break torque is finite. The backend breaks nothing itself: the SDK
     * removes the joint.
     */
    default void jointLoad(JointId id, Vector3f force, Vector3f torque) {
        throw lacks(PhysicsCapability.BREAKABLE_JOINTS);
    }

    /**
     * Reports where a ray first enters each body, triggers too, whose layer is in a mask; the body's own mask plays no
     * part. A convex shape that contains the origin, and the back of a triangle, are not hit. The direction is of unit
     * length, and the mask is not zero.
     */
    default void raycast(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        throw lacks(PhysicsCapability.RAY_CASTS);
    }

    /** Reports where a convex shape, moved without turning, first meets each body; otherwise as {@link #raycast}. */
    default void sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            int mask,
            QueryReport report) {
        throw lacks(PhysicsCapability.SWEEPS);
    }

    /** Reports each body in a mask that a convex shape overlaps, in any order and at least once. */
    default void overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask, Consumer<BodyId> report) {
        throw lacks(PhysicsCapability.OVERLAPS);
    }

    /**
     * Whether calls of {@link #raycast}, {@link #sweep} and {@link #overlap} may overlap each other, and then report
     * the same bits as alone. They never overlap any other call, and their threads may outlive the simulation. A
     * backend with {@link PhysicsCapability#CONCURRENT_QUERIES} returns true. The capability alone is not enough, since
     * a backend that declares every constant may be older than that one.
     */
    default boolean allowsConcurrentQueries() {
        return false;
    }

    /**
     * Writes the state to an empty buffer, starting with a version of the backend's own. It changes nothing, and may
     * come between any two other calls. A game that rolls back calls it in every frame.
     *
     * <p>The state is all that later results depend on, apart from the <i>structure</i>. The structure is the bodies
     * with their ids, specs and present shapes, the joints with their ids, specs and ends, and the ignored pairs. So
     * the state includes gravity, poses, velocities, kinematic targets, motors, which bodies are watched or asleep,
     * touches whether reported or not, cached impulses, and any order or number that the library gave to bodies and
     * joints.
     */
    default void saveState(StateBuffer state) {
        throw lacks(PhysicsCapability.EXACT_RESTORE);
    }

    /**
     * Reads a state that this or another simulation saved, even in another process. Later calls then report the same
     * bits as they would have there. A state may be restored many times, and states in any order.
     *
     * <p>The SDK first makes the structure what it was, by the ordinary calls and with no step. Nothing about those
     * calls may show afterwards: their order, the poses and velocities that they give, what they wake, whether a body
     * or joint stayed or was added again, or whether a shape came from {@link #addBody} or {@link #setShape}.
     *
     * <p>The bytes may come from a stranger's save. Check every count, index and number before a native library sees
     * it. No bytes may cause a crash, a hang or a large allocation, now or in a later call.
     *
     * @return false, with nothing changed, if the state is from a version of the backend that this one cannot go on
     *     from
     * @throws IllegalArgumentException if the bytes are damaged, or are for other ids than this simulation's. The only
     *     call that follows is {@link #close}.
     */
    default boolean restoreState(StateBuffer state) {
        throw lacks(PhysicsCapability.EXACT_RESTORE);
    }

    /** Frees everything. A second call does nothing, and any other throws {@link IllegalStateException}. */
    @Override
    void close();

    private UnsupportedOperationException lacks(PhysicsCapability capability) {
        return new UnsupportedOperationException(getClass().getName() + " does not implement " + capability + ".");
    }
}
