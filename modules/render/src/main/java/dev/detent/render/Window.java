package dev.detent.render;

import dev.detent.tick.PresentationOnly;

/**
 * The window, published as a service in a run that has one. In a replay it is published if the recorded run had one,
 * and tells frames the recorded size. Users implement its subtype {@link PlatformWindow}. For the game thread.
 */
@PresentationOnly
public interface Window {
    /**
     * The width of the drawable area in physical pixels. It is 0 while the window is minimised or, on Wayland, out of
     * sight. It changes only between frames.
     */
    int width();

    /** The height of the drawable area; see {@link #width}. */
    int height();

    /** How much the user wants text and controls enlarged, such as 2 on a high-DPI display. */
    default float contentScale() {
        return 1;
    }

    /** Changes the title. */
    default void setTitle(String title) {}

    /**
     * Captures or frees the cursor. A captured cursor is hidden and stays in the window, so that the mouse can move
     * without limit.
     */
    default void setCursorCaptured(boolean captured) {}

    /**
     * Makes the window fill its monitor, or gives it back its earlier size and place, before the next presentation.
     * This is up to whoever watches, so a recording does not carry it, and the frames of a replay cannot change it.
     */
    default void setFullscreen(boolean fullscreen) {}

    /**
     * Whether it fills its monitor, or is about to.
     *
     * @throws IllegalStateException in a frame, since a recording does not carry the answer
     */
    default boolean isFullscreen() {
        return false;
    }
}
