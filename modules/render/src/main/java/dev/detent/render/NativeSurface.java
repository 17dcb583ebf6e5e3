package dev.detent.render;

/** The operating system's handles of a window, valid until it closes. Users implement it. For the game thread. */
public interface NativeSurface {
    /** One of {@code x11}, {@code wayland}, {@code win32} and {@code cocoa}. More may be added. */
    String platform();

    /** The X11 {@code Window}, {@code wl_surface}, {@code HWND} or {@code NSWindow}. */
    long window();

    /** The X11 {@code Display} or {@code wl_display}; 0 elsewhere. */
    long display();

    /** Whether presenting should wait for the display. It is false where the window itself waits, as on Wayland. */
    boolean vsync();
}
