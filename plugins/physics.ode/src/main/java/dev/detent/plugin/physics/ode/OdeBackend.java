package dev.detent.plugin.physics.ode;

import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import dev.detent.plugin.Data;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The backend {@code ode}. It is pure Java, so it is available everywhere. */
public final class OdeBackend implements PhysicsBackend {
    @Override
    public String id() {
        return "ode";
    }

    @Override
    public Set<PhysicsCapability> capabilities() {
        return EnumSet.range(PhysicsCapability.DYNAMIC_BOXES, PhysicsCapability.PORTABLE);
    }

    @Override
    public Simulation open(SimulationSettings settings) {
        Data options = settings.options();
        options.allowKeys("the options of ode", List.of("iterations"));
        return new OdeSimulation(options.get("iterations").or(50).asInt(1, 1000));
    }
}
