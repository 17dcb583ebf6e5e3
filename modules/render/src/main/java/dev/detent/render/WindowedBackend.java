package dev.detent.render;

import dev.detent.plugin.InputException;

/**
 * A render backend that draws straight into a window. Any other runs in a window too, but each of its frames is read
 * back and copied. Users implement it, and offer it as a {@link RenderBackend}. It is called on the game thread.
 */
public interface WindowedBackend extends RenderBackend {
    /**
     * Starts a renderer whose {@link Renderer#draw} also shows the frame. Snapshots have the window's size; while
     * it is minimised one comes only for a screenshot. {@link #whyUnavailable} is not asked first, as it speaks of
     * drawing with no window.
     *
     * @throws InputException if it cannot, with what to install; the default choice then goes on to the next backend
     */
    Renderer open(RenderSettings settings, Surfaces window);
}
