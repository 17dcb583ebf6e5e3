package dev.detent.plugin.physics.physx;

import dev.detent.physics.PhysicsBackend;
import dev.detent.testkit.PhysicsBackendKit;

class PhysxConformanceTest extends PhysicsBackendKit {
    @Override
    protected PhysicsBackend backend() {
        return new PhysxBackend();
    }
}
