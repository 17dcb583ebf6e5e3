package dev.detent.plugin.window.glfw;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;

/** A window's size and scale, as last measured. */
final class WindowMetrics {
    private int width;
    private int height;
    private float contentScale = 1;
    private float pixelsPerUnit = 1;

    /** The caller passes {@code hidden}, since on Wayland GLFW cannot tell that a window is out of sight. */
    void measure(long window, boolean hidden) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer x = stack.mallocInt(1);
            IntBuffer y = stack.mallocInt(1);
            GLFW.glfwGetFramebufferSize(window, x, y);
            // Only Windows reports a minimised window as empty.
            if (hidden
                    || x.get(0) == 0
                    || y.get(0) == 0
                    || GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_ICONIFIED) == GLFW.GLFW_TRUE) {
                width = 0;
                height = 0;
                return;
            }
            width = x.get(0);
            height = y.get(0);
            GLFW.glfwGetWindowSize(window, x, y);
            pixelsPerUnit = x.get(0) > 0 ? (float) width / x.get(0) : 1;
            FloatBuffer scale = stack.mallocFloat(1);
            GLFW.glfwGetWindowContentScale(window, scale, null);
            contentScale = scale.get(0) > 0 ? scale.get(0) : 1;
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    float contentScale() {
        return contentScale;
    }

    /** GLFW gives the cursor's position in screen units, which on macOS and Wayland can be larger than pixels. */
    float pixelsPerUnit() {
        return pixelsPerUnit;
    }
}
