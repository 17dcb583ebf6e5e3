package dev.detent.physics;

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
    CONCURRENT_QUERIES
}
