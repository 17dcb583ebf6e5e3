package dev.detent.plugin.window.glfw;

import dev.detent.plugin.InputException;
import dev.detent.render.NativeSurface;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeCocoa;
import org.lwjgl.glfw.GLFWNativeWayland;
import org.lwjgl.glfw.GLFWNativeWin32;
import org.lwjgl.glfw.GLFWNativeX11;

/** A window's handles in the operating system. */
record GlfwNativeSurface(String platform, long window, long display, boolean vsync) implements NativeSurface {
    static NativeSurface of(long window, boolean vsync) {
        return switch (GLFW.glfwGetPlatform()) {
            case GLFW.GLFW_PLATFORM_X11 ->
                new GlfwNativeSurface(
                        "x11", GLFWNativeX11.glfwGetX11Window(window), GLFWNativeX11.glfwGetX11Display(), vsync);
            case GLFW.GLFW_PLATFORM_WAYLAND ->
                new GlfwNativeSurface(
                        "wayland",
                        GLFWNativeWayland.glfwGetWaylandWindow(window),
                        GLFWNativeWayland.glfwGetWaylandDisplay(),
                        vsync);
            case GLFW.GLFW_PLATFORM_WIN32 ->
                new GlfwNativeSurface("win32", GLFWNativeWin32.glfwGetWin32Window(window), 0, vsync);
            case GLFW.GLFW_PLATFORM_COCOA ->
                new GlfwNativeSurface("cocoa", GLFWNativeCocoa.glfwGetCocoaWindow(window), 0, vsync);
            default -> throw new InputException("this platform's windows have no native handles");
        };
    }
}
