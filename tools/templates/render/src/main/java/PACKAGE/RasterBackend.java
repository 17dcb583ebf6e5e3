package {{package}};

import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import java.util.Set;

/** A minimal render backend: coloured triangles with a depth test, unlit or with diffuse lighting. */
public final class RasterBackend implements RenderBackend {
    @Override
    public String id() {
        return "{{id}}";
    }

    /** Add a capability here when you implement it, and the conformance kit starts to test it. */
    @Override
    public Set<RenderCapability> capabilities() {
        return Set.of();
    }

    @Override
    public Renderer open(RenderSettings settings) {
        return new RasterRenderer();
    }
}
