package dev.detent.physics;

import java.util.EnumSet;
import java.util.Set;

/**
 * An optional feature of a backend. A backend with none of them still simulates spheres, and boxes that are static or
 * kinematic, with friction, restitution, damping, layers and masks. Later versions add constants. Safe on any thread.
 */
public enum PhysicsCapability {
    /** Boxes as the shapes of dynamic bodies. They must stack stably. */
    DYNAMIC_BOXES,
    /** {@link Shape.Capsule}. */
    CAPSULES,
    /** {@link HullShape}. */
    HULLS,
    /** {@link MeshShape}. */
    MESHES,
    /** {@link CompoundShape}. */
    COMPOUNDS,
    /** Keeps a fast body from passing through a thin one between two steps. */
    CONTINUOUS_COLLISION,
    /** Stops simulating and reporting a body that has come to rest. No scene needs it. */
    SLEEPING,
    /** {@link Simulation#watchContacts}. */
    CONTACT_EVENTS,
    /** Bodies that report overlaps and collide with nothing; see {@link BodySpec#withTrigger}. */
    TRIGGERS,
    /** {@link Simulation#setIgnored}. */
    IGNORED_PAIRS,
    /** Every {@link JointSpec.Kind} that is not marked otherwise, with limits and the hinge's motor. */
    JOINTS,
    /** {@link JointSpec#withSwingLimit}. */
    SWING_LIMITS,
    /** {@link Simulation#raycast}. */
    RAY_CASTS,
    /** {@link Simulation#sweep}. With {@link #CAPSULES}, it is all that a character needs. */
    SWEEPS,
    /** {@link Simulation#overlap}. */
    OVERLAPS,
    /** A body slides over the seam between two flush pieces of scenery without catching on it. No scene needs it. */
    SMOOTH_SEAMS,
    /**
     * Many threads can run queries at once; see {@link Simulation#allowsConcurrentQueries}. No scene needs it: without
     * it, parallel functions take turns.
     */
    CONCURRENT_QUERIES,
    /** {@link BodySpec#withLocks}. */
    LOCKED_AXES,
    /** {@link BodySpec#withGravityScale}. */
    GRAVITY_SCALE,
    /** {@link Shape.Cylinder}. It must roll as a round one does. */
    CYLINDERS,
    /** {@link HeightField}. */
    HEIGHT_FIELDS,
    /** {@link JointSpec#withSpring}, on hinges, sliders and distance joints. */
    SPRINGS,
    /** {@link JointSpec#withMotor} and {@link Simulation#setMotor} on a slider. */
    SLIDER_MOTORS,
    /** {@link Simulation#jointLoad}, from which the SDK decides when a joint breaks. */
    BREAKABLE_JOINTS,
    /**
     * {@link Simulation#saveState} and {@link Simulation#restoreState}. Snapshots need it. Without it, a save opens
     * from the bodies' poses and velocities.
     */
    EXACT_RESTORE,
    /**
     * The same calls give the same bits on every processor and operating system that the backend runs on, and a state
     * that was saved on one goes on exactly on another. No scene needs it.
     */
    PORTABLE,
    /**
     * Stands for the features of later versions, which no backend can have. It stays the last constant. A set that has
     * it was computed, as by {@code EnumSet.allOf}, perhaps by a backend that is older than some of its other members.
     * Such a set counts only up to {@link #CONCURRENT_QUERIES}.
     */
    UNKNOWN;

    /** The capabilities that a backend can be relied on to have; see {@link #UNKNOWN}. */
    public static Set<PhysicsCapability> declaredBy(PhysicsBackend backend) {
        Set<PhysicsCapability> declared = EnumSet.noneOf(PhysicsCapability.class);
        declared.addAll(backend.capabilities());
        if (declared.contains(UNKNOWN)) {
            declared.retainAll(EnumSet.range(DYNAMIC_BOXES, CONCURRENT_QUERIES));
        }
        return declared;
    }
}
