package dev.detent.plugin.render.opengl;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * An OpenGL context. It is current only during {@link #call}, so that several engines can share a thread, and because
 * NVIDIA's driver crashes if the JVM exits with a current context.
 */
abstract class GlContext implements AutoCloseable {
    private @Nullable GLCapabilities capabilities;

    final <T> T call(Supplier<T> work) {
        makeCurrent();
        try {
            if (capabilities == null) {
                capabilities = GL.createCapabilities();
            }
            GL.setCapabilities(capabilities);
            return work.get();
        } finally {
            GL.setCapabilities(null);
            release();
        }
    }

    final void run(Runnable work) {
        call(() -> {
            work.run();
            return this;
        });
    }

    /** Copies the bound framebuffer, whose first row is its top, to the window. A headless context does nothing. */
    void present(int width, int height) {}

    abstract void makeCurrent();

    abstract void release();

    @Override
    public abstract void close();
}
