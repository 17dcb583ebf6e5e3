package dev.detent.plugin.physics.jolt;

import dev.detent.physics.PhysicsBackend;
import dev.detent.testkit.PhysicsBackendKit;

class JoltConformanceTest extends PhysicsBackendKit {
    @Override
    protected PhysicsBackend backend() {
        return new JoltBackend();
    }
}
