package dev.detent.plugin.render.opengl;

import dev.detent.render.GlSurface;
import dev.detent.render.Surfaces;
import org.lwjgl.opengl.GL33C;

/** The OpenGL context of a window. */
final class GlWindowContext extends GlContext {
    private final GlSurface surface;

    GlWindowContext(Surfaces window) {
        surface = window.gl(3, 3);
        GlNatives.loadOpenGl();
    }

    @Override
    void present(int width, int height) {
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, 0);
        GL33C.glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
        surface.swapBuffers();
    }

    @Override
    void makeCurrent() {
        surface.makeCurrent();
    }

    @Override
    void release() {
        surface.release();
    }

    /** The window destroys the context, and with it all of its objects. */
    @Override
    public void close() {}
}
