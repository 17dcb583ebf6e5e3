package dev.detent.render;

import dev.detent.plugin.BackendChoice;
import java.util.Optional;

/** The service that gives pictures of the world. Only the SDK implements it. For the game thread. */
public interface Rendering {
    /** The longest side of a picture, in pixels. */
    int MAX_SIZE = 8192;

    /** The backend in use; empty if the setting {@code backend} is {@code none}. */
    Optional<BackendChoice<RenderBackend>> backend();

    /**
     * Draws the world as the latest frame left it.
     *
     * @throws IllegalStateException if there is no backend
     */
    Picture capture();
}
