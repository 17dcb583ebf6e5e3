package dev.detent.plugin.physics.physx;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.plugin.physics.physx.body.PhysxOptions;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The backend {@code physx}. */
public final class PhysxBackend implements PhysicsBackend {
    @Override
    public String id() {
        return "physx";
    }

    @Override
    public Optional<String> whyUnavailable() {
        return PhysxNatives.failure().map(PhysxNatives.LoadFailure::reason);
    }

    @Override
    public boolean isBroken() {
        return PhysxNatives.failure().filter(PhysxNatives.LoadFailure::broken).isPresent();
    }

    @Override
    public Set<PhysicsCapability> capabilities() {
        return EnumSet.range(PhysicsCapability.DYNAMIC_BOXES, PhysicsCapability.BREAKABLE_JOINTS);
    }

    @Override
    public Simulation open(SimulationSettings settings) {
        PhysxOptions options = PhysxOptions.read(settings.options());
        whyUnavailable().ifPresent(reason -> {
            throw new IllegalStateException("PhysX is unavailable: " + reason);
        });
        return new PhysxSimulation(PhysxFoundation.INSTANCE, options, settings.threads());
    }
}
