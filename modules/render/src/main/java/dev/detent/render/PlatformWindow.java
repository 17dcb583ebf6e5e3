package dev.detent.render;

/**
 * A window as its {@link WindowSystem} supplies it. Users implement it. For the game thread.
 *
 * <p>The kind of native window to create depends on the graphics API, so the first call is always to one of the methods
 * of {@link Surfaces}.
 */
public interface PlatformWindow extends Window, Surfaces, AutoCloseable {
    /**
     * Processes pending events, and passes input to {@link WindowSettings#input}. It is called once for each
     * presentation, before the frames that lead up to it, and the first call makes the window visible. While the window
     * is minimised, it waits for about one frame. With vsync, it may also do the waiting for the display.
     */
    void pollEvents();

    /** Whether the user has asked to close it. */
    boolean isCloseRequested();

    /** Destroys the window. It is called after the window's renderer has closed. */
    @Override
    void close();
}
