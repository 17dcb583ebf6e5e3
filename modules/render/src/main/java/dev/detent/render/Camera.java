package dev.detent.render;

/** The {@code camera} component. Only the SDK implements it. For the game thread. */
public interface Camera {
    /** Makes it the camera in use, until another is activated or it is destroyed or hidden. */
    void activate();
}
