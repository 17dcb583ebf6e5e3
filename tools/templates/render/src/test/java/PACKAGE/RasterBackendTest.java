package {{package}};

import dev.detent.render.RenderBackend;
import dev.detent.testkit.RenderBackendKit;

/** Runs every case of the conformance kit that the backend's capabilities allow. */
class RasterBackendTest extends RenderBackendKit {
    @Override
    protected RenderBackend backend() {
        return new RasterBackend();
    }
}
