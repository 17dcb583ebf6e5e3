package dev.detent.plugin.window.glfw;

import static org.lwjgl.system.APIUtil.apiGetFunctionAddress;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWNativeWayland;
import org.lwjgl.glfw.GLFWWindowRefreshCallback;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** Makes a window's {@code wl_surface.frame} request, which GLFW does not offer. The callback runs in GLFW's poll. */
final class WaylandFrameCallback implements WaylandFramePacing.Compositor, AutoCloseable {
    private static final int FRAME_OPCODE = 3;
    private static final int COMMIT_OPCODE = 6;

    private final SharedLibrary client = APIUtil.apiCreateLibrary("libwayland-client.so.0");
    private final long construct = apiGetFunctionAddress(client, "wl_proxy_marshal_array_constructor");
    private final long send = apiGetFunctionAddress(client, "wl_proxy_marshal_array");
    private final long addListener = apiGetFunctionAddress(client, "wl_proxy_add_listener");
    private final long destroy = apiGetFunctionAddress(client, "wl_proxy_destroy");
    private final long callbackInterface = apiGetFunctionAddress(client, "wl_callback_interface");

    /** Wayland needs a C function pointer. Any callback type will do, since the arguments are ignored. */
    private final GLFWWindowRefreshCallback done = GLFWWindowRefreshCallback.create(ignored -> destroyCallback());

    private final PointerBuffer listener = MemoryUtil.memAllocPointer(1).put(0, done.address());
    private final long surface;
    private long callback;

    WaylandFrameCallback(long window) {
        surface = GLFWNativeWayland.glfwGetWaylandWindow(window);
    }

    @Override
    public void requestFrame() {
        try (MemoryStack stack = stackPush()) {
            long newId = stack.callocPointer(1).address();
            callback = JNI.invokePPPP(surface, FRAME_OPCODE, newId, callbackInterface, construct);
        }
        if (callback != NULL) {
            JNI.invokePPPI(callback, listener.address(), NULL, addListener);
        }
    }

    @Override
    public boolean isPending() {
        return callback != NULL;
    }

    @Override
    public void commit() {
        JNI.invokePPV(surface, COMMIT_OPCODE, NULL, send);
    }

    @Override
    public void close() {
        destroyCallback();
        MemoryUtil.memFree(listener);
        done.free();
        client.free();
    }

    private void destroyCallback() {
        if (callback != NULL) {
            JNI.invokePV(callback, destroy);
            callback = NULL;
        }
    }
}
