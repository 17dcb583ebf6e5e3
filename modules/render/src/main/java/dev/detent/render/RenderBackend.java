package dev.detent.render;

import dev.detent.plugin.Backend;
import java.util.Set;

/**
 * A rendering implementation, such as OpenGL. A plugin offers it as a {@code ServiceLoader} service. Users implement
 * it. It is called on the game thread.
 */
public interface RenderBackend extends Backend {
    /** The optional features that it supports. Every backend draws meshes in sunlight and ambient light. */
    default Set<RenderCapability> capabilities() {
        return Set.of();
    }

    /** Starts a renderer. Several may be open in one JVM, also on one thread. */
    Renderer open(RenderSettings settings);
}
