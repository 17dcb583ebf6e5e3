package dev.detent.plugin.window.glfw;

import dev.detent.render.Picture;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryUtil;

/** Shows finished pictures in a window, for a backend that cannot draw into one itself. */
abstract class PictureCopier implements Consumer<Picture>, AutoCloseable {
    private IntBuffer pixels = MemoryUtil.memAllocInt(1);

    @Override
    public final void accept(Picture picture) {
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
        show(width, height, MemoryUtil.memAddress(pixels.flip()));
    }

    /** Shows the BGRA pixels at an address, whose rows start at the bottom. */
    abstract void show(int width, int height, long address);

    @Override
    public void close() {
        MemoryUtil.memFree(pixels.clear());
    }
}
