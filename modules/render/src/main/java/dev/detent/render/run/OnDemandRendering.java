package dev.detent.render.run;

import dev.detent.plugin.BackendChoice;
import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import dev.detent.render.frame.Photographer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws only when a picture is asked for, and starts the renderer the first time. */
final class OnDemandRendering implements Rendering, AutoCloseable {
    private final @Nullable BackendChoice<RenderBackend> choice;
    private final RenderSettings settings;
    private final Photographer photographer;
    private final @Nullable Windowing window;
    private final Thread gameThread = Thread.currentThread();
    private @Nullable Renderer renderer;
    private boolean closed;

    OnDemandRendering(
            @Nullable BackendChoice<RenderBackend> choice,
            RenderSettings settings,
            Photographer photographer,
            @Nullable Windowing window) {
        this.choice = choice;
        this.settings = settings;
        this.photographer = photographer;
        this.window = window;
        renderer = window == null ? null : window.renderer();
    }

    @Override
    public Optional<BackendChoice<RenderBackend>> backend() {
        return Optional.ofNullable(choice);
    }

    @Override
    public Picture capture() {
        return draw().read();
    }

    Renderer draw() {
        if (!Thread.currentThread().equals(gameThread)) {
            throw new IllegalStateException("Only the game thread can capture a picture.");
        }
        if (closed) {
            throw new IllegalStateException("Cannot capture a picture: the engine is closed.");
        }
        if (choice == null) {
            throw new IllegalStateException(
                    "Cannot capture a picture with no renderer. Set \"backend\" of plugin \"render\" to \"auto\".");
        }
        if (renderer == null) {
            renderer = choice.backend().open(settings);
        }
        renderer.draw(
                window == null
                        ? photographer.snapshot(settings.width(), settings.height())
                        : photographer.snapshot(window.width(), window.height()));
        return renderer;
    }

    @Override
    public void close() {
        closed = true;
        try (window) {
            if (renderer != null) {
                renderer.close();
                renderer = null;
            }
        }
    }
}
