package dev.detent.render;

/**
 * A window as its {@link WindowSystem} supplies it. Users implement it. For the game thread.
 *
 * <p>What kind of window to make depends on how it will be drawn, so the first call is always one of {@link Surfaces}.
 */
public interface PlatformWindow extends Window, Surfaces, AutoCloseable {
    /**
     * Takes the events that have come, and sends the input on. It is called as each frame starts, and the first call
     * shows the window. While the window is minimised it waits about as long as a frame would. With vsync, it may
     * also be what waits for the display.
     */
    void pollEvents();

    /** Whether the user has asked to close it. */
    boolean isCloseRequested();

    /** Destroys it, after its renderer has closed. */
    @Override
    void close();
}
