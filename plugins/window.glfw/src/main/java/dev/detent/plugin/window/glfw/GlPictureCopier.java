package dev.detent.plugin.window.glfw;

import dev.detent.render.GlSurface;
import org.lwjgl.system.JNI;

/**
 * Copies pictures into a window with OpenGL 1.1. It calls {@code glDrawPixels} by address, so that a runtime with a
 * window need not include LWJGL's OpenGL module.
 */
final class GlPictureCopier extends PictureCopier {
    private static final int GL_BGRA = 0x80E1;
    private static final int GL_UNSIGNED_BYTE = 0x1401;

    private final GlSurface surface;

    GlPictureCopier(GlSurface surface) {
        this.surface = surface;
    }

    @Override
    void show(int width, int height, long address) {
        surface.makeCurrent();
        try {
            // The raster position starts at the bottom left of the window, and stays there.
            JNI.callPV(width, height, GL_BGRA, GL_UNSIGNED_BYTE, address, surface.functionAddress("glDrawPixels"));
            surface.swapBuffers();
        } finally {
            surface.release();
        }
    }
}
