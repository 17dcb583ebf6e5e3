package dev.detent.plugin.window.glfw;

import dev.detent.render.GlSurface;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryUtil;

/** A window's OpenGL context. */
record GlfwGlSurface(long window) implements GlSurface {
    @Override
    public void makeCurrent() {
        GLFW.glfwMakeContextCurrent(window);
    }

    @Override
    public void release() {
        GLFW.glfwMakeContextCurrent(MemoryUtil.NULL);
    }

    @Override
    public long functionAddress(String name) {
        return GLFW.glfwGetProcAddress(name);
    }

    @Override
    public void swapBuffers() {
        GLFW.glfwSwapBuffers(window);
    }
}
