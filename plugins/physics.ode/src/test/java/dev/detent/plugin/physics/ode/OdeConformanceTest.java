package dev.detent.plugin.physics.ode;

import dev.detent.physics.PhysicsBackend;
import dev.detent.testkit.PhysicsBackendKit;

class OdeConformanceTest extends PhysicsBackendKit {
    @Override
    protected PhysicsBackend backend() {
        return new OdeBackend();
    }
}
