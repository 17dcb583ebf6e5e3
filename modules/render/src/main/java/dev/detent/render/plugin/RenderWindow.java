package dev.detent.render.plugin;

import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.InputException;
import dev.detent.render.Picture;
import dev.detent.render.PlatformWindow;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import dev.detent.render.Window;
import dev.detent.render.WindowSettings;
import dev.detent.render.WindowSystem;
import dev.detent.render.WindowedBackend;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An open window and the renderer that draws into it. It polls the window's events, and shows the pictures.
 */
final class RenderWindow implements AutoCloseable {

    private final PlatformWindow window;
    private final Renderer renderer;

    /** Copies each frame into the window. It is null for a {@link WindowedBackend}, which presents by itself. */
    private final @Nullable Consumer<Picture> pictureCopier;

    private int pictureWidth;
    private int pictureHeight;

    /** Opens both. If that fails it leaves nothing open, so that the next backend can be tried. */
    RenderWindow(WindowSystem system, WindowSettings windowSettings, RenderBackend backend, RenderSettings settings) {

        pictureWidth = settings.width();
        pictureHeight = settings.height();
        PlatformWindow opened = ContextLoader.wrap(WindowSystem.class, system).open(windowSettings);
        window = ContextLoader.wrap(PlatformWindow.class, opened);
        try {
            if (backend instanceof WindowedBackend windowed) {
                pictureCopier = null;
                renderer = ContextLoader.wrap(Renderer.class, windowed.open(settings, opened));
            } else {
                BackendChoice.probe(backend).ifPresent(reason -> {
                    throw new InputException(reason);
                });
                pictureCopier = window.pictures();
                renderer = ContextLoader.wrap(Renderer.class, backend.open(settings));
            }
        } catch (RuntimeException | Error e) {
            try (window) {
                throw e;
            }
        }
        updatePictureSize();
    }

    /** Passes the window's events to the input, and returns whether the user has asked to close it. */
    boolean pollEvents() {
        window.pollEvents();
        updatePictureSize();
        return window.isCloseRequested();
    }

    /** Has a picture drawn, and shows it, unless nobody would see it. */
    void show(Runnable draw) {
        if (!isMinimised() && !window.isCloseRequested()) {
            draw.run();
            if (pictureCopier != null) {
                pictureCopier.accept(renderer.read());
            }
        }
    }

    Window window() {
        return window;
    }

    Renderer renderer() {
        return renderer;
    }

    /**
     * Unlike the window's width, this keeps its last value while the window is minimised, so screenshots still work.
     */
    int pictureWidth() {
        return pictureWidth;
    }

    int pictureHeight() {
        return pictureHeight;
    }

    @Override
    public void close() {
        try (window) {
            renderer.close();
        }
    }

    private boolean isMinimised() {
        return window.width() <= 0 || window.height() <= 0;
    }

    private void updatePictureSize() {
        if (!isMinimised()) {
            pictureWidth = Math.min(window.width(), Rendering.MAX_SIZE);
            pictureHeight = Math.min(window.height(), Rendering.MAX_SIZE);
        }
    }
}
