package dev.detent.plugin.render.opengl;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** Loads the EGL and OpenGL libraries, and counts the users of each EGL display. All engines in a JVM share these. */
final class GlNatives {
    /** EGL returns the same display for a device every time, and terminating a display destroys all its contexts. */
    private static final Map<Long, Integer> DISPLAY_USERS = new HashMap<>();

    /** The first failure of each library, because a class that failed to load gives its reason only once. */
    private static final Map<String, Throwable> FAILURES = new HashMap<>();

    private GlNatives() {}

    /** The first of the two load methods to run decides how LWJGL looks up functions. On Linux either way works. */
    static synchronized void loadEglAndOpenGl() {
        load("EGL", () -> EGL.getCapabilities());
        if (Configuration.OPENGL_CONTEXT_API.get() == null) {
            Configuration.OPENGL_CONTEXT_API.set("EGL");
        }
        loadOpenGl();
    }

    static synchronized void loadOpenGl() {
        load("OpenGL", () -> GL.getFunctionProvider());
    }

    static synchronized boolean acquireDisplay(long display) {
        if (!DISPLAY_USERS.containsKey(display) && !EGL10.eglInitialize(display, new int[1], new int[1])) {
            return false;
        }
        DISPLAY_USERS.merge(display, 1, Integer::sum);
        return true;
    }

    static synchronized void releaseDisplay(long display) {
        DISPLAY_USERS.merge(display, -1, Integer::sum);
        if (DISPLAY_USERS.remove(display, 0)) {
            EGL10.eglTerminate(display);
        }
    }

    private static void load(String library, Runnable loader) {
        if (Configuration.DEBUG_STREAM.get() == null && !Configuration.DEBUG.get(false)) {
            // LWJGL prints advice when a library is missing. That would be noise, as another backend may work.
            Configuration.DEBUG_STREAM.set(
                    new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        }
        try {
            loader.run();
        } catch (LinkageError | RuntimeException e) {
            Throwable cause = FAILURES.computeIfAbsent(library, first -> e.getCause() != null ? e.getCause() : e);
            throw new GlDriverException("cannot load OpenGL (" + cause.getMessage() + ")", e);
        }
    }
}
