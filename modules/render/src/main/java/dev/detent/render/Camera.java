package dev.detent.render;

import dev.detent.tick.PresentationOnly;

/** Controls a {@code camera} component. Only the SDK implements it. For the game thread. */
@PresentationOnly
public interface Camera {
    /**
     * Makes this the active camera, until another is activated, or this one is destroyed or removed, or its level is
     * hidden.
     */
    void activate();
}
