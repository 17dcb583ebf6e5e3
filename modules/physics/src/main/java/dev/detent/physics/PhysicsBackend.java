package dev.detent.physics;

import dev.detent.plugin.Backend;
import java.util.Set;

/**
 * A physics library, offered as a {@code ServiceLoader} service. Users implement it. It is called on the game thread,
 * and only once a scene has a body.
 */
public interface PhysicsBackend extends Backend {
    /** What it can do beyond the basics. It is never asked for anything else. This must load nothing. */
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
     * Makes an empty simulation without gravity, which shares nothing that affects results with any other.
     *
     * @throws InputException if an option is wrong
     */
    Simulation open(SimulationSettings settings);
}
