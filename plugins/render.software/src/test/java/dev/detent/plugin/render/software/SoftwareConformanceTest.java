package dev.detent.plugin.render.software;

import dev.detent.render.RenderBackend;
import dev.detent.testkit.RenderBackendKit;

class SoftwareConformanceTest extends RenderBackendKit {
    @Override
    protected RenderBackend backend() {
        return new SoftwareBackend();
    }
}
