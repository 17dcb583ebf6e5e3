package dev.detent.render.snapshot;

import dev.detent.render.Fog;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What lies behind and between the meshes. The colour is linear, and a sky hides it. */
public record BackgroundAndFog(
        Vector3fc color, @Nullable SkyDome sky, @Nullable Fog fog) {}
