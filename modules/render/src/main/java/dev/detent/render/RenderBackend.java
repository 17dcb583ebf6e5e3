package dev.detent.render;

import dev.detent.plugin.Backend;
import java.util.Set;

/**
 * A way to draw, offered as a {@code ServiceLoader} service. Users implement it. It is called on the game thread.
 */
public interface RenderBackend extends Backend {
    /** What it can do beyond drawing batches in the light of suns and the sky. */
    default Set<RenderCapability> capabilities() {
        return Set.of();
    }

    /** Starts a renderer. Several may be open in one JVM, also on one thread. */
    Renderer open(RenderSettings settings);
}
