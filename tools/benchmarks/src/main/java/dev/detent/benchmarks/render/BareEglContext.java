package dev.detent.benchmarks.render;

import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** An OpenGL 3.3 context with no surface, on the first EGL device that gives one, which is also Detent's choice. */
final class BareEglContext {
    private static final int MAX_DEVICES = 16;
    private static final int[] CONFIG = {
        EGL15.EGL_SURFACE_TYPE, EGL15.EGL_PBUFFER_BIT, EGL15.EGL_RENDERABLE_TYPE, EGL15.EGL_OPENGL_BIT, EGL15.EGL_NONE
    };
    private static final int[] VERSION = {
        EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL15.EGL_CONTEXT_MINOR_VERSION, 3, EGL15.EGL_NONE
    };

    private BareEglContext() {}

    static void runIn(Runnable work) {
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        long display = firstDisplay();
        EGL15.eglBindAPI(EGL15.EGL_OPENGL_API);
        PointerBuffer config = PointerBuffer.allocateDirect(1);
        EGL15.eglChooseConfig(display, CONFIG, config, new int[1]);
        long context = EGL15.eglCreateContext(display, config.get(0), EGL15.EGL_NO_CONTEXT, VERSION);
        EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, context);
        try {
            GL.createCapabilities();
            work.run();
        } finally {
            EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_CONTEXT);
            EGL15.eglDestroyContext(display, context);
            EGL15.eglTerminate(display);
            EGL15.eglReleaseThread();
        }
    }

    private static long firstDisplay() {
        PointerBuffer devices = PointerBuffer.allocateDirect(MAX_DEVICES);
        int[] count = new int[1];
        EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
        for (int i = 0; i < count[0]; i++) {
            long display = EXTPlatformBase.eglGetPlatformDisplayEXT(
                    EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, devices.get(i), new int[] {EGL15.EGL_NONE});
            if (display != EGL15.EGL_NO_DISPLAY && EGL15.eglInitialize(display, new int[1], new int[1])) {
                return display;
            }
        }
        throw new IllegalStateException("No EGL device starts.");
    }
}
