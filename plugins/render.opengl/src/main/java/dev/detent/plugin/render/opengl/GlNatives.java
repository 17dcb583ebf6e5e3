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

/** What all engines in a JVM share: the loaded libraries and the initialised displays. */
final class GlNatives {
    /** EGL gives everyone the same handle for a device, and terminating it ends all of its contexts. */
    private static final Map<Long, Integer> DISPLAY_USERS = new HashMap<>();

    /** A class that failed to load does not give its reason a second time. */
    private static final Map<String, Throwable> FAILURES = new HashMap<>();

    private GlNatives() {}

    /** Whichever of this and the next comes first decides how LWJGL finds functions. On Linux either serves both. */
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

    private static void load(String library, Runnable touch) {
        if (Configuration.DEBUG_STREAM.get() == null && !Configuration.DEBUG.get(false)) {
            // LWJGL prints its own advice when a library is missing, which is no fault while there is a fallback.
            Configuration.DEBUG_STREAM.set(
                    new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        }
        try {
            touch.run();
        } catch (LinkageError | RuntimeException e) {
            Throwable cause = FAILURES.computeIfAbsent(library, first -> e.getCause() != null ? e.getCause() : e);
            throw new GlDriverException("cannot load OpenGL (" + cause.getMessage() + ")", e);
        }
    }
}
