package {{package}};

import dev.detent.physics.PhysicsBackend;
import dev.detent.testkit.PhysicsBackendKit;

/** Runs every case of the conformance kit that the backend's capabilities allow. */
class SphereBackendTest extends PhysicsBackendKit {
    @Override
    protected PhysicsBackend backend() {
        return new SphereBackend();
    }
}
