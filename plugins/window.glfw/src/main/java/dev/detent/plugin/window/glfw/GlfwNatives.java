package dev.detent.plugin.window.glfw;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** Initialises GLFW, which is global to the JVM, while any window needs it. Only one thread may use it meanwhile. */
final class GlfwNatives {
    private static @Nullable Thread owner;
    private static int users;

    private GlfwNatives() {}

    static synchronized void acquire() {
        if (owner == null) {
            start();
            owner = Thread.currentThread();
        } else if (!owner.equals(Thread.currentThread())) {
            throw new InputException(
                    "all windows of a JVM must be on one thread, and \"" + owner.getName() + "\" has one");
        }
        users++;
    }

    static synchronized void release() {
        if (--users == 0) {
            GLFW.glfwTerminate();
            owner = null;
        }
    }

    /** Why the latest call on this thread failed. */
    static String lastError() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer text = stack.callocPointer(1);
            GLFW.glfwGetError(text);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(text.get(0)), "GLFW gives no reason");
        }
    }

    private static void start() {
        boolean linux = Platform.get() == Platform.LINUX;
        try {
            List<String> reasons = new ArrayList<>();
            // Trying Wayland when there is no session prints an error.
            boolean any = !linux
                    || !System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty();
            // If WAYLAND_DISPLAY is set GLFW tries only Wayland, but that session may be gone while Xvfb is there.
            if (!(any && start(GLFW.GLFW_ANY_PLATFORM, reasons))
                    && !(linux && start(GLFW.GLFW_PLATFORM_X11, reasons))) {
                throw new InputException("there is no display (" + String.join("; ", reasons) + "); run on a desktop"
                        + (linux
                                ? ", or install Xvfb (Debian and Ubuntu: apt install xvfb xauth) and run under xvfb-run"
                                : ""));
            }
        } catch (LinkageError | IllegalStateException e) {
            Throwable cause = e.getCause() != null ? e.getCause() : e;
            throw new InputException(
                    Location.nowhere(),
                    "cannot start GLFW (" + cause.getMessage() + ")"
                            + (Platform.get() == Platform.MACOSX
                                    ? "; start Java with -XstartOnFirstThread, and build the engine on the main thread"
                                    : ""),
                    e);
        }
    }

    private static boolean start(int platform, List<String> reasons) {
        GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, platform);
        boolean started = GLFW.glfwInit();
        if (!started) {
            reasons.add(lastError());
        }
        return started;
    }
}
