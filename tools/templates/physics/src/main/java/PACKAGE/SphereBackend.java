package {{package}};

import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import java.util.Set;

/** A minimal physics backend: dynamic spheres, which collide with each other and with static or kinematic boxes. */
public final class SphereBackend implements PhysicsBackend {
    @Override
    public String id() {
        return "{{id}}";
    }

    /** Add a capability here when you implement it, and the conformance kit starts to test it. */
    @Override
    public Set<PhysicsCapability> capabilities() {
        return Set.of();
    }

    @Override
    public Simulation open(SimulationSettings settings) {
        settings.options().allowKeys("the options of {{id}}", Set.of());
        return new SphereSimulation();
    }
}
