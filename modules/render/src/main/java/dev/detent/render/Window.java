package dev.detent.render;

/**
 * The window, published as a service in a run that has one. Users implement its subtype {@link PlatformWindow}. For the
 * game thread.
 */
public interface Window {
    /**
     * The width of its picture in the display's own pixels; 0 while it is minimised, or on Wayland out of sight. It
     * changes between frames.
     */
    int width();

    /** The height of its picture, as {@link #width}. */
    int height();

    /** How much the user wants text and controls enlarged, such as 2 on a high-DPI display. */
    default float contentScale() {
        return 1;
    }

    /** Changes the title. */
    default void setTitle(String title) {}

    /** Hides the cursor and keeps it in the window, so that the mouse can move without limit; or frees it. */
    default void setCursorCaptured(boolean captured) {}
}
