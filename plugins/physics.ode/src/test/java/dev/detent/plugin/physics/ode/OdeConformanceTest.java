package dev.detent.plugin.physics.ode;

import dev.detent.physics.PhysicsBackend;
import dev.detent.testkit.PhysicsBackendKit;
import java.util.Map;

class OdeConformanceTest extends PhysicsBackendKit {
    @Override
    protected PhysicsBackend backend() {
        return new OdeBackend();
    }

    @Override
    protected Map<String, String> portableHashes() {
        return Map.of("pile", "a4d4038b7a03ef5a", "joints", "1217fb9dbaf6315a", "changes", "f8eb48cbb611d8f1");
    }
}
