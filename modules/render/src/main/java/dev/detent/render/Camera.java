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

    /** The vertical field of view in degrees. It has no effect while the camera is orthographic. */
    float fov();

    /**
     * Sets the vertical field of view.
     *
     * @throws IllegalArgumentException unless it is from 1 to 179 degrees
     */
    void setFov(float degrees);

    /** The height of the view in metres if the camera is orthographic, and otherwise 0. */
    float orthographicHeight();

    /**
     * Makes the camera orthographic, with a view of this height. 0 gives it perspective again.
     *
     * @throws IllegalArgumentException unless it is 0, or from 0.001 to 1,000,000 metres
     * @throws IllegalStateException if the backend lacks {@link RenderCapability#ORTHOGRAPHIC}
     */
    void setOrthographicHeight(float metres);
}
