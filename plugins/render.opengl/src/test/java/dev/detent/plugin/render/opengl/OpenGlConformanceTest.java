package dev.detent.plugin.render.opengl;

import dev.detent.render.RenderBackend;
import dev.detent.testkit.RenderBackendKit;

class OpenGlConformanceTest extends RenderBackendKit {
    @Override
    protected RenderBackend backend() {
        return new OpenGlBackend();
    }
}
