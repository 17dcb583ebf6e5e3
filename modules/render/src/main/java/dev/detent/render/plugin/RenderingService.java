package dev.detent.render.plugin;

import dev.detent.plugin.BackendChoice;
import dev.detent.render.Picture;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.RenderStatistics;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws only when a picture is asked for, and starts the renderer the first time. */
final class RenderingService implements Rendering, AutoCloseable {
    private final @Nullable BackendChoice<RenderBackend> choice;
    private final RenderSettings settings;
    private final Composer composer;
    private final @Nullable RenderWindow window;
    private final TickControl control;
    private @Nullable Renderer renderer;
    private boolean closed;

    RenderingService(
            @Nullable BackendChoice<RenderBackend> choice,
            RenderSettings settings,
            Composer composer,
            TickControl control,
            @Nullable RenderWindow window) {
        this.choice = choice;
        this.settings = settings;
        this.composer = composer;
        this.control = control;
        this.window = window;
        renderer = window == null ? null : window.renderer();
    }

    @Override
    public Optional<BackendChoice<RenderBackend>> backend() {
        return Optional.ofNullable(choice);
    }

    @Override
    public Picture capture() {
        draw();
        return renderer().read();
    }

    @Override
    public void draw() {
        composer.draw(
                renderer(),
                window == null ? settings.width() : window.width(),
                window == null ? settings.height() : window.height());
    }

    @Override
    public void finish() {
        control.requireGameThread("Rendering");
        if (renderer != null) {
            renderer.finish();
        }
    }

    @Override
    public RenderStatistics statistics() {
        control.requireGameThread("Rendering");
        return composer.statistics();
    }

    @Override
    public void setStatisticsShown(boolean shown) {
        control.requireGameThread("Rendering");
        if (shown && choice != null && !backend(choice).capabilities().contains(RenderCapability.OVERLAY)) {
            throw new IllegalStateException("Cannot show the statistics: render backend \""
                    + choice.backend().id() + "\" lacks the capability OVERLAY.");
        }
        composer.setStatisticsShown(shown);
    }

    @Override
    public boolean isStatisticsShown() {
        control.requireGameThread("Rendering");
        return composer.isStatisticsShown();
    }

    @Override
    public void close() {
        closed = true;
        // A window closes its own renderer.
        if (renderer != null && window == null) {
            renderer.close();
        }
        renderer = null;
    }

    private Renderer renderer() {
        control.requireGameThread("Rendering");
        if (closed) {
            throw new IllegalStateException("Cannot draw: the engine is closed.");
        }
        if (choice == null) {
            throw new IllegalStateException(
                    "Cannot draw with no renderer. Set \"backend\" of plugin \"render\" to \"auto\".");
        }
        if (renderer == null) {
            renderer = ContextLoader.wrap(Renderer.class, backend(choice).open(settings));
        }
        return renderer;
    }

    private static RenderBackend backend(BackendChoice<RenderBackend> choice) {
        return ContextLoader.wrap(RenderBackend.class, choice.backend());
    }
}
