package dev.detent.plugin.render.vulkan;

import dev.detent.render.RenderBackend;
import dev.detent.testkit.RenderBackendKit;
import org.junit.jupiter.api.AfterEach;

/** The kit, under the validation layer. */
class VulkanConformanceTest extends RenderBackendKit {
    private final ValidatedBackend backend = new ValidatedBackend();

    @Override
    protected RenderBackend backend() {
        return backend;
    }

    /** JUnit calls this after all the rules have run and their renderer has closed. */
    @AfterEach
    void assertNoValidationMessages() {
        backend.assertClean();
    }
}
