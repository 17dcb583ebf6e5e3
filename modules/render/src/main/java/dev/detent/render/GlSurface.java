package dev.detent.render;

/** A window's OpenGL context, which is destroyed with the window. Users implement it. For the game thread. */
public interface GlSurface {
    /** Makes the context current on this thread. */
    void makeCurrent();

    /** Leaves this thread with no current context. */
    void release();

    /** The address of an OpenGL function, or 0. The context must be current. */
    long functionAddress(String name);

    /** Shows the default framebuffer; with vsync, may wait for the display. The context must be current. */
    void swapBuffers();
}
