package dev.detent.render;

import dev.detent.plugin.InputException;

/**
 * A render backend that draws directly into a window. Other backends can run in a window too, but each of their frames
 * is read back and copied. Users implement it, and offer it as a {@link RenderBackend}. It is called on the game
 * thread.
 */
public interface WindowedBackend extends RenderBackend {
    /**
     * Opens a renderer whose {@link Renderer#draw} also presents the frame. Snapshots have the window's size. While the
     * window is minimised, {@code draw} is called only for a screenshot. {@link #whyUnavailable} is not called first,
     * because it is about drawing without a window.
     *
     * @throws InputException if it cannot, saying what to install; unless the user asked for this backend, the next one
     *     is then tried
     */
    Renderer open(RenderSettings settings, Surfaces window);
}
