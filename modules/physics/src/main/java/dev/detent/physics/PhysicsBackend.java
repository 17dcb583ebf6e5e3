package dev.detent.physics;

import dev.detent.plugin.Backend;
import dev.detent.plugin.InputException;
import java.util.Set;

/**
 * A physics library, offered as a {@code ServiceLoader} service. Users implement it. It is called on the game thread,
 * and only once a scene has a body.
 */
public interface PhysicsBackend extends Backend {
    /**
     * The optional features that it has. The SDK never asks it for one that is missing here. Name them one by one,
     * or as a range; see {@link PhysicsCapability#UNKNOWN}. This method must not load any library.
     */
    default Set<PhysicsCapability> capabilities() {
        return Set.of();
    }

    /**
     * Whether it is unavailable for a reason that the user can mend, such as a full temporary folder, on a system where
     * it would otherwise run. Then a scene that names no backend fails, and does not go on with the next backend, which
     * would give other results. It is asked only after {@link #whyUnavailable} has given a reason.
     */
    default boolean isBroken() {
        return false;
    }

    /**
     * Makes an empty simulation without gravity, whose results no other simulation can affect.
     *
     * @throws InputException if an option is wrong
     */
    Simulation open(SimulationSettings settings);
}
