package dev.detent.plugin.render.software;

import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import java.util.Set;

/** The render backend in plain Java, which needs no GPU and no driver. */
public final class SoftwareBackend implements RenderBackend {
    @Override
    public String id() {
        return "software";
    }

    @Override
    public Set<RenderCapability> capabilities() {
        return Set.of(
                RenderCapability.SHADOWS,
                RenderCapability.POINT_LIGHTS,
                RenderCapability.METALLIC_ROUGHNESS,
                RenderCapability.TEXTURES,
                RenderCapability.DETAIL_TEXTURES,
                RenderCapability.OCCLUSION_TEXTURES,
                RenderCapability.MIPMAPS,
                RenderCapability.MIN_FILTERS,
                RenderCapability.ANTI_ALIASING,
                RenderCapability.OVERLAY,
                RenderCapability.FINE_DEPTH,
                RenderCapability.FOG,
                RenderCapability.ORTHOGRAPHIC);
    }

    @Override
    public Renderer open(RenderSettings settings) {
        return new SoftwareRenderer();
    }
}
