package dev.detent.plugin.physics.jolt;

import dev.detent.physics.PhysicsBackend;
import dev.detent.testkit.PhysicsBackendKit;
import java.util.Map;

class JoltConformanceTest extends PhysicsBackendKit {
    @Override
    protected PhysicsBackend backend() {
        return new JoltBackend();
    }

    @Override
    protected Map<String, String> portableHashes() {
        return Map.of("changes", "ac24f337e6e90dfb", "joints", "ee60d87b36808369", "pile", "1769ebc22589d86e");
    }
}
