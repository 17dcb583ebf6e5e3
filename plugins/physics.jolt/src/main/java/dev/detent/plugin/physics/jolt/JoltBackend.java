package dev.detent.plugin.physics.jolt;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The backend {@code jolt}. */
public final class JoltBackend implements PhysicsBackend {
    @Override
    public String id() {
        return "jolt";
    }

    @Override
    public Optional<String> whyUnavailable() {
        return JoltNatives.failure().map(JoltNatives.LoadFailure::reason);
    }

    @Override
    public boolean isBroken() {
        return JoltNatives.failure().filter(JoltNatives.LoadFailure::broken).isPresent();
    }

    @Override
    public Set<PhysicsCapability> capabilities() {
        return EnumSet.range(PhysicsCapability.DYNAMIC_BOXES, PhysicsCapability.PORTABLE);
    }

    @Override
    public Simulation open(SimulationSettings settings) {
        JoltOptions options = JoltOptions.read(settings.options());
        whyUnavailable().ifPresent(reason -> {
            throw new IllegalStateException("Jolt is unavailable: " + reason);
        });
        return new JoltSimulation(options, settings.threads());
    }
}
