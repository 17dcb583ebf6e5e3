package {{package}};

import dev.detent.physics.PhysicsCapability;
import dev.detent.physics.PhysicsBackend;
import dev.detent.physics.Simulation;
import dev.detent.physics.SimulationSettings;
import java.util.Set;

/** The least that a physics backend must do: spheres that meet each other, and boxes that physics does not move. */
public final class SphereBackend implements PhysicsBackend {
    @Override
    public String id() {
        return "{{id}}";
    }

    /** Declare one, and the conformance kit starts to test it. */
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
