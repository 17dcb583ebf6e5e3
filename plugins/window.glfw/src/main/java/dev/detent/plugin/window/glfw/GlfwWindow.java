package dev.detent.plugin.window.glfw;

import dev.detent.plugin.InputException;
import dev.detent.render.GlSurface;
import dev.detent.render.NativeSurface;
import dev.detent.render.Picture;
import dev.detent.render.PlatformWindow;
import dev.detent.render.Rendering;
import dev.detent.render.VkSurface;
import dev.detent.render.WindowSettings;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * A GLFW window. GLFW fixes a window's graphics API when it creates it, so the native window is created only when the
 * renderer asks for a surface.
 */
final class GlfwWindow implements PlatformWindow {
    private final WindowSettings settings;
    private final GlfwGamepads gamepads;
    private final WindowMetrics metrics = new WindowMetrics();
    private final GlfwFullscreen fullscreen = new GlfwFullscreen();
    private final GlfwMouse mouse;
    private long handle;
    private @Nullable PictureCopier copier;
    private @Nullable WaylandFrameCallback frameCallback;
    private @Nullable WaylandFramePacing pacing;
    private boolean shown;
    private boolean closed;

    GlfwWindow(WindowSettings settings) {
        GlfwNatives.acquire();
        this.settings = settings;
        mouse = new GlfwMouse(settings.input(), metrics);
        gamepads = new GlfwGamepads(settings.input(), GLFW::glfwGetGamepadState);
        GLFW.glfwDefaultWindowHints();
    }

    @Override
    public GlSurface gl(int major, int minor) {
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, major);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, minor);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        return createWithContext("OpenGL " + major + "." + minor);
    }

    @Override
    public VkSurface vk() {
        List<String> extensions = GlfwVkSurface.requiredExtensions();
        createWithoutContext();
        return new GlfwVkSurface(handle, extensions, driverVsync());
    }

    @Override
    public NativeSurface nativeHandles() {
        createWithoutContext();
        return GlfwNativeSurface.of(handle, driverVsync());
    }

    @Override
    public Consumer<Picture> pictures() {
        if (Platform.get() == Platform.WINDOWS) {
            createWithoutContext();
            copier = new GdiPictureCopier(handle, settings.vsync());
        } else {
            copier = new GlPictureCopier(createWithContext("OpenGL, which copies the frames into it"));
        }
        return copier;
    }

    @Override
    public void pollEvents() {
        if (!shown) {
            shown = true;
            GLFW.glfwShowWindow(handle());
        }
        fullscreen.update(handle());
        boolean hidden = false;
        if (pacing != null) {
            hidden = !pacing.awaitFrame();
        } else {
            processEvents(metrics.width() == 0 ? WaylandFramePacing.HIDDEN_FRAME_SECONDS : 0);
        }
        mouse.eventsEnded();
        metrics.measure(handle(), hidden);
        gamepads.poll();
    }

    @Override
    public boolean isCloseRequested() {
        return GLFW.glfwWindowShouldClose(handle());
    }

    @Override
    public int width() {
        return metrics.width();
    }

    @Override
    public int height() {
        return metrics.height();
    }

    @Override
    public float contentScale() {
        return metrics.contentScale();
    }

    @Override
    public void setTitle(String title) {
        GLFW.glfwSetWindowTitle(handle(), printable(title));
    }

    @Override
    public void setCursorCaptured(boolean captured) {
        mouse.capture(handle(), captured);
    }

    @Override
    public void setFullscreen(boolean wanted) {
        fullscreen.request(wanted);
    }

    @Override
    public boolean isFullscreen() {
        return fullscreen.isRequested();
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        if (copier != null) {
            copier.close();
        }
        if (frameCallback != null) {
            frameCallback.close();
        }
        if (handle != MemoryUtil.NULL) {
            Callbacks.glfwFreeCallbacks(handle());
            GLFW.glfwDestroyWindow(handle);
        }
        closed = true;
        gamepads.close();
        GlfwNatives.release();
    }

    /** What to tell a user whose window cannot have OpenGL. */
    static String adviceWithoutOpenGl(Platform platform) {
        return switch (platform) {
            case LINUX ->
                "install your GPU's driver, or Mesa"
                        + " (Debian and Ubuntu: apt install libgl1 libglx-mesa0 libgl1-mesa-dri)";
            case MACOSX ->
                "on macOS a window can have OpenGL only on a GPU, which a virtual machine may lack; the renderer"
                        + " \"software\" can still write a --screenshot with no window";
            case WINDOWS -> "install your GPU's driver, or use the renderer \"software\", which needs none";
            default -> "install your GPU's driver";
        };
    }

    private static void processEvents(double secondsToWait) {
        if (secondsToWait > 0) {
            GLFW.glfwWaitEventsTimeout(secondsToWait);
        } else {
            GLFW.glfwPollEvents();
        }
    }

    private boolean driverVsync() {
        return settings.vsync() && pacing == null;
    }

    private GlSurface createWithContext(String need) {
        if (!create()) {
            throw new InputException("cannot open a window with " + need + " (" + GlfwNatives.lastError() + "); "
                    + adviceWithoutOpenGl(Platform.get()));
        }
        GlSurface surface = new GlfwGlSurface(handle);
        surface.makeCurrent();
        GLFW.glfwSwapInterval(driverVsync() ? 1 : 0);
        surface.release();
        return surface;
    }

    private void createWithoutContext() {
        GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_NO_API);
        if (!create()) {
            throw new InputException("cannot open a window (" + GlfwNatives.lastError() + ")");
        }
    }

    private boolean create() {
        if (handle != MemoryUtil.NULL) {
            throw new IllegalStateException("This window already has a surface, and can have only one.");
        }
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        handle = GLFW.glfwCreateWindow(
                settings.width(), settings.height(), printable(settings.title()), MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            return false;
        }
        GLFW.glfwSetWindowSizeLimits(handle, 1, 1, Rendering.MAX_SIZE, Rendering.MAX_SIZE);
        if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND) {
            frameCallback = new WaylandFrameCallback(handle);
            pacing = new WaylandFramePacing(
                    frameCallback, settings.vsync(), GLFW::glfwGetTime, GlfwWindow::processEvents);
        }
        metrics.measure(handle, false);
        GlfwKeyboard.listen(handle, settings.input());
        mouse.listen(handle);
        return true;
    }

    /** Game code can call the window after it has closed, and that must not reach freed native memory. */
    private long handle() {
        if (closed || handle == MemoryUtil.NULL) {
            throw new IllegalStateException("The window is not open.");
        }
        return handle;
    }

    private static String printable(String title) {
        return title.replaceAll("\\p{Cntrl}", " ");
    }
}
