package dev.detent.plugin.render.opengl;

import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EGLCapabilities;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.system.MemoryStack;

/** A headless OpenGL context, which is created through EGL and has no surface. */
final class EglContext extends GlContext {
    private static final int MAX_DEVICES = 16;

    private final long display;
    private final long context;
    private boolean closed;

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
    }

    /** Uses the first device that supports OpenGL 3.3 core. Drivers list GPUs before software renderers. */
    static EglContext open() {
        GlNatives.loadEglAndOpenGl();
        for (long display : displays()) {
            if (display != EGL15.EGL_NO_DISPLAY && GlNatives.acquireDisplay(display)) {
                long context = createContext(display);
                if (context != EGL15.EGL_NO_CONTEXT) {
                    return new EglContext(display, context);
                }
                GlNatives.releaseDisplay(display);
            }
        }
        throw new GlDriverException("no EGL device offers OpenGL 3.3 core");
    }

    @Override
    void makeCurrent() {
        EGL15.eglBindAPI(EGL15.EGL_OPENGL_API);
        if (!EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, context)) {
            throw new GlDriverException(
                    "EGL cannot make the context current: error 0x" + Integer.toHexString(EGL15.eglGetError()));
        }
    }

    @Override
    void release() {
        EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_CONTEXT);
    }

    /** The context shares no objects with another, so destroying it frees them all. */
    @Override
    public void close() {
        // Releasing the display twice would destroy another renderer's context.
        if (closed) {
            return;
        }
        closed = true;
        EGL15.eglDestroyContext(display, context);
        GlNatives.releaseDisplay(display);
        EGL15.eglReleaseThread();
    }

    private static long[] displays() {
        EGLCapabilities client = EGL.getCapabilities();
        if (client.eglQueryDevicesEXT == 0 || client.eglGetPlatformDisplayEXT == 0) {
            return new long[0];
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
            return IntStream.range(0, count.get(0))
                    .mapToLong(i -> EXTPlatformBase.eglGetPlatformDisplayEXT(
                            EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, devices.get(i), (IntBuffer) null))
                    .toArray();
        }
    }

    private static long createContext(long display) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer wanted = stack.ints(
                    EGL15.EGL_SURFACE_TYPE,
                    EGL15.EGL_PBUFFER_BIT,
                    EGL15.EGL_RENDERABLE_TYPE,
                    EGL15.EGL_OPENGL_BIT,
                    EGL15.EGL_NONE);
            PointerBuffer config = stack.mallocPointer(1);
            IntBuffer count = stack.callocInt(1);
            if (!EGL15.eglBindAPI(EGL15.EGL_OPENGL_API)
                    || !EGL15.eglChooseConfig(display, wanted, config, count)
                    || count.get(0) == 0) {
                return EGL15.EGL_NO_CONTEXT;
            }
            IntBuffer version = stack.ints(
                    EGL15.EGL_CONTEXT_MAJOR_VERSION,
                    3,
                    EGL15.EGL_CONTEXT_MINOR_VERSION,
                    3,
                    EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
                    EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                    EGL15.EGL_NONE);
            return EGL15.eglCreateContext(display, config.get(0), EGL15.EGL_NO_CONTEXT, version);
        }
    }
}
