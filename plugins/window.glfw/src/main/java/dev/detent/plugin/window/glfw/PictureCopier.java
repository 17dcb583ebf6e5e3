package dev.detent.plugin.window.glfw;

import dev.detent.render.GlSurface;
import dev.detent.render.Picture;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * Copies pictures into a window with OpenGL 1.1, which every desktop has even with no GPU driver. It calls its one
 * function by address, so that a runtime with a window need not carry the OpenGL binding.
 */
final class PictureCopier implements Consumer<Picture>, AutoCloseable {
    private static final int GL_BGRA = 0x80E1;
    private static final int GL_UNSIGNED_BYTE = 0x1401;

    private final GlSurface surface;
    private IntBuffer pixels = MemoryUtil.memAllocInt(1);

    PictureCopier(GlSurface surface) {
        this.surface = surface;
    }

    @Override
    public void accept(Picture picture) {
        int width = picture.width();
        int height = picture.height();
        if (pixels.capacity() != width * height) {
            pixels = MemoryUtil.memRealloc(pixels, width * height);
        }
        pixels.clear();
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                pixels.put(picture.argb(x, y));
            }
        }
        surface.makeCurrent();
        try {
            // The raster position starts at the bottom left of the window, and stays there.
            JNI.callPV(
                    width,
                    height,
                    GL_BGRA,
                    GL_UNSIGNED_BYTE,
                    MemoryUtil.memAddress(pixels.flip()),
                    surface.functionAddress("glDrawPixels"));
            surface.swapBuffers();
        } finally {
            surface.release();
        }
    }

    @Override
    public void close() {
        MemoryUtil.memFree(pixels.clear());
    }
}
