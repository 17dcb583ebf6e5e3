package dev.detent.physics;

import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.InputException;
import dev.detent.world.ComponentSpec;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The physics of one engine, published as a service by the plugin {@code physics}. Only the SDK implements it. For the
 * game thread.
 */
public interface Physics {
    /** The set of the function in START_PHYSICS that hands the queued commands to the backend. */
    String START_SET = "physics.start";

    /** The set of the any-thread function that runs the steps, from START_PHYSICS to END_PHYSICS. */
    String STEP_SET = "physics.step";

    /** The set of the function in END_PHYSICS that moves the actors. */
    String END_SET = "physics.end";

    /**
     * A {@code body} component, for an actor that is built in code.
     *
     * @throws InputException if no backend is available, or the one in use lacks a capability that the body needs
     */
    ComponentSpec body(BodySpec spec);

    /** Fills {@code dest} with the gravity in metres a second squared, and returns it. */
    Vector3f gravity(Vector3f dest);

    /** Sets the gravity from the next launch of the step on. A change wakes every body. */
    void setGravity(Vector3fc gravity);

    /** How frames are cut into steps. */
    Stepping stepping();

    /** Sets how frames are cut into steps, from the next launch of the step on. */
    void setStepping(Stepping stepping);

    /** The backend in use; empty while no body has needed one. */
    Optional<BackendChoice<PhysicsBackend>> backend();

    /** The game time that was not simulated because frames needed more steps than {@link Stepping} allows. */
    long droppedNanos();
}
