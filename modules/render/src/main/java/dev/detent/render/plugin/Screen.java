package dev.detent.render.plugin;

import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.InputException;
import dev.detent.render.Picture;
import dev.detent.render.PlatformWindow;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.WindowSettings;
import dev.detent.render.WindowSystem;
import dev.detent.render.WindowedBackend;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A window with the renderer that draws into it.
 *
 * @param pictures takes each frame of a renderer that does not show them itself
 */
record Screen(
        PlatformWindow window, Renderer renderer, @Nullable Consumer<Picture> pictures) {
    /** If this fails it leaves nothing open, so that the next backend can be tried. */
    static Screen open(WindowSystem system, WindowSettings wanted, RenderBackend backend, RenderSettings settings) {
        PlatformWindow opened = ContextLoader.wrap(WindowSystem.class, system).open(wanted);
        PlatformWindow window = ContextLoader.wrap(PlatformWindow.class, opened);
        try {
            if (backend instanceof WindowedBackend windowed) {
                return new Screen(window, ContextLoader.wrap(Renderer.class, windowed.open(settings, opened)), null);
            }
            BackendChoice.probe(backend).ifPresent(reason -> {
                throw new InputException(reason);
            });
            Consumer<Picture> pictures = window.pictures();
            return new Screen(window, ContextLoader.wrap(Renderer.class, backend.open(settings)), pictures);
        } catch (RuntimeException | Error e) {
            try (window) {
                throw e;
            }
        }
    }

    /** Shows the frame that the renderer has just drawn. */
    void show() {
        if (pictures != null) {
            pictures.accept(renderer.read());
        }
    }
}
