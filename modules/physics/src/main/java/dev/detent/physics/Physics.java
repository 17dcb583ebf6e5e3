package dev.detent.physics;

import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.world.ComponentSpec;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The physics of one engine, published as a service by the plugin {@code physics}. Only the SDK implements it. For the
 * game thread, but a parallel function that declares {@code reads(Physics.class)} may run queries and read the
 * settings, in any tick group. Any thread may call {@link #layer} and {@link #mask}.
 *
 * <p>A query sees the bodies where the last step left them. It also sees the spawns and instant moves that were made
 * before the start of the frame, or before {@link #START_SET} once that has run. It never sees a body that is destroyed
 * or removed. While the step runs, a query waits for it, and so sees the poses that actors get in END_PHYSICS. Bodies
 * at the same distance are ordered by actor name. A query throws {@link IllegalArgumentException} for a value out of
 * range, and {@link InputException} if the backend cannot run that kind of query.
 */
public interface Physics {
    /** The set of the function in START_PHYSICS that hands the queued commands to the backend and launches the step. */
    String START_SET = "physics.start";

    /** The set of the any-thread function that runs the steps, from START_PHYSICS to END_PHYSICS. */
    String STEP_SET = "physics.step";

    /** The set of the function in END_PHYSICS that moves the actors, and then tells contact listeners. */
    String END_SET = "physics.end";

    /**
     * A {@code body} component, for an actor that is built in code.
     *
     * @throws InputException if no backend is available, or the one in use lacks a capability that the body needs
     */
    ComponentSpec body(BodySpec spec);

    /** A {@code character} component, for an actor that is built in code. It throws as {@link #body} does. */
    ComponentSpec character(CharacterSpec spec);

    /**
     * Starts the backend, and checks that it can do something. A component type calls it while it reads its entry, so
     * that a scene is refused when it loads.
     *
     * @throws InputException at {@code neededAt} if the backend lacks the capability
     */
    void require(PhysicsCapability capability, Location neededAt);

    /**
     * The number of a layer that the scene names under {@code physics.layers}; "default" is 0.
     *
     * @throws InputException if the scene has no such layer
     */
    int layer(String name);

    /** The mask of some {@link #layer layers}. */
    int mask(String... layers);

    /**
     * The nearest body along a ray, whose direction may have any length. A body that contains the origin is not hit.
     */
    Optional<Hit> raycast(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter);

    /** Every body along a ray, nearest first. */
    List<Hit> raycastAll(Vector3fc origin, Vector3fc direction, float distance, QueryFilter filter);

    /** The first body that a convex shape meets when it is moved without turning. */
    Optional<Hit> sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            QueryFilter filter);

    /** The bodies that a convex shape overlaps, sorted by actor name. */
    List<Body> overlap(Shape shape, Vector3fc position, Quaternionfc rotation, QueryFilter filter);

    /** Fills {@code dest} with the gravity in metres a second squared, and returns it. */
    Vector3f gravity(Vector3f dest);

    /** Sets the gravity, which takes effect in the next START_PHYSICS. A change wakes every body. */
    void setGravity(Vector3fc gravity);

    /** How frames are cut into steps. */
    Stepping stepping();

    /** Sets how frames are cut into steps, which takes effect in the next START_PHYSICS. */
    void setStepping(Stepping stepping);

    /** Sets whether every body's outline is drawn over the picture. */
    void setCollidersShown(boolean shown);

    /** The backend in use; empty while no body has needed one. */
    Optional<BackendChoice<PhysicsBackend>> backend();

    /** The game time that was not simulated because frames needed more steps than {@link Stepping} allows. */
    long droppedNanos();
}
