package dev.detent.physics;

import dev.detent.plugin.Backend;
import dev.detent.plugin.InputException;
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
     * Makes an empty simulation without gravity, which shares nothing that affects results with any other.
     *
     * @throws InputException if an option is wrong
     */
    Simulation open(SimulationSettings settings);
}
