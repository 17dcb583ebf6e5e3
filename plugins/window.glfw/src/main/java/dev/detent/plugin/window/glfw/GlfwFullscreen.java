package dev.detent.plugin.window.glfw;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** Switches a window between its own size and a whole monitor. The monitor keeps its resolution. */
final class GlfwFullscreen {
    // Where the window was, to put it back.
    private final int[] x = new int[1];
    private final int[] y = new int[1];
    private final int[] width = new int[1];
    private final int[] height = new int[1];

    private boolean wanted;

    void request(boolean fullscreen) {
        wanted = fullscreen;
    }

    boolean isRequested() {
        return wanted;
    }

    /** Carries out the request. */
    void update(long window) {
        if (wanted == (GLFW.glfwGetWindowMonitor(window) != NULL)) {
            return;
        }
        if (!wanted) {
            GLFW.glfwSetWindowMonitor(window, NULL, x[0], y[0], width[0], height[0], GLFW.GLFW_DONT_CARE);
            return;
        }
        GLFW.glfwGetWindowSize(window, width, height);
        long monitor = GLFW.glfwGetPrimaryMonitor();
        // Wayland does not tell a window where it is.
        if (GLFW.glfwGetPlatform() != GLFW.GLFW_PLATFORM_WAYLAND) {
            GLFW.glfwGetWindowPos(window, x, y);
            monitor = monitorAt(x[0] + width[0] / 2, y[0] + height[0] / 2, monitor);
        }
        GLFWVidMode mode = monitor == NULL ? null : GLFW.glfwGetVideoMode(monitor);
        if (mode == null) {
            wanted = false;
            return;
        }
        // There is no video mode to give back, so the window can stay while the user works on another monitor.
        GLFW.glfwSetWindowAttrib(window, GLFW.GLFW_AUTO_ICONIFY, GLFW.GLFW_FALSE);
        GLFW.glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
    }

    private static long monitorAt(int x, int y, long otherwise) {
        PointerBuffer monitors = GLFW.glfwGetMonitors();
        int[] left = new int[1];
        int[] top = new int[1];
        while (monitors != null && monitors.hasRemaining()) {
            long monitor = monitors.get();
            GLFWVidMode mode = GLFW.glfwGetVideoMode(monitor);
            GLFW.glfwGetMonitorPos(monitor, left, top);
            if (mode != null
                    && x >= left[0]
                    && x < left[0] + mode.width()
                    && y >= top[0]
                    && y < top[0] + mode.height()) {
                return monitor;
            }
        }
        return otherwise;
    }
}
