package dev.detent.render.plugin;

import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import dev.detent.plugin.RunControl;
import dev.detent.render.PlatformWindow;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Rendering;
import dev.detent.render.Window;
import dev.detent.render.WindowSettings;
import dev.detent.render.WindowSystem;
import dev.detent.world.InputFeed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the render plugin in a window: takes its events as each frame starts, and draws into it as each ends. */
final class RenderWindow implements AutoCloseable {
    private final BackendChoice<RenderBackend> choice;
    private final Screen screen;
    private int width;
    private int height;

    private record Wanted(String title, int width, int height, boolean vsync, InputFeed input)
            implements WindowSettings {}

    private RenderWindow(BackendChoice<RenderBackend> choice, Screen screen, RenderSettings settings) {
        this.choice = choice;
        this.screen = screen;
        width = settings.width();
        height = settings.height();
        takeSize();
    }

    /** Opens a window with the first backend that can draw into one; gives null if the settings ask for no window. */
    static @Nullable RenderWindow open(PluginContext context, RenderSettings settings, List<String> preference) {
        Data data = context.settings();
        WindowSettings wanted = new Wanted(
                data.get("title").or("Detent").asString(),
                settings.width(),
                settings.height(),
                data.get("vsync").or(true).asBoolean(),
                context.service(InputFeed.class));
        if (!data.get("window").or(false).asBoolean()) {
            return null;
        }
        Data backend = data.get("backend").or("auto");
        if (backend.asString().equals("none")) {
            throw backend.error("a window needs a renderer, but the renderer is \"none\"");
        }
        WindowSystem system = chooseSystem(context);
        List<Screen> opened = new ArrayList<>();
        BackendChoice<RenderBackend> choice = BackendChoice.choose(
                "render backend",
                DryRunProviders.backends(context),
                requested(backend),
                preference,
                candidate -> whyFails(() -> opened.add(Screen.open(system, wanted, candidate, settings))));
        return new RenderWindow(choice, opened.get(0), settings);
    }

    /** The summary says this too, but a run may last for hours before that. */
    static void announceFallback(BackendChoice<?> choice, String doing, PluginContext context) {
        choice.passedOver()
                .forEach((id, why) ->
                        context.warn(doing + " " + choice.backend().id() + ", as " + id + " is unavailable: " + why));
    }

    /** The id that the setting "backend" asks for; absent if it leaves the choice open. */
    static Data requested(Data backend) {
        return List.of("auto", "optional").contains(backend.asString()) ? Data.absent() : backend;
    }

    /**
     * Publishes the window and hooks it into the frame.
     *
     * @param draw draws a snapshot of {@link #width} by {@link #height} with {@link #renderer}
     */
    void start(PluginContext context, Runnable draw) {
        PlatformWindow window = screen.window();
        RunControl run = context.service(RunControl.class);
        context.publish(Window.class, window);
        context.onFrameStart(() -> {
            window.pollEvents();
            takeSize();
            if (window.isCloseRequested()) {
                run.quit(0);
            }
        });
        context.onFrameEnd(() -> {
            if (hasArea() && !window.isCloseRequested()) {
                draw.run();
                screen.show();
            }
        });
    }

    BackendChoice<RenderBackend> choice() {
        return choice;
    }

    Renderer renderer() {
        return screen.renderer();
    }

    /** The window's width, or while it is minimised the last that it had. */
    int width() {
        return width;
    }

    int height() {
        return height;
    }

    @Override
    public void close() {
        try (PlatformWindow closedLast = screen.window()) {
            screen.renderer().close();
        }
    }

    private boolean hasArea() {
        return screen.window().width() > 0 && screen.window().height() > 0;
    }

    private void takeSize() {
        if (hasArea()) {
            width = Math.min(screen.window().width(), Rendering.MAX_SIZE);
            height = Math.min(screen.window().height(), Rendering.MAX_SIZE);
        }
    }

    private static WindowSystem chooseSystem(PluginContext context) {
        List<Provider<WindowSystem>> systems = DryRunProviders.windowSystems(context);
        if (systems.isEmpty()) {
            throw context.settings()
                    .get("window")
                    .error("a window needs a window system; add the plugin \"window.glfw\"");
        }
        BackendChoice<WindowSystem> choice = BackendChoice.choose(
                "window system", systems, context.settings().get("windowSystem"), List.of("glfw", "*"));
        announceFallback(choice, "opening the window with", context);
        return choice.backend();
    }

    private static Optional<String> whyFails(Runnable attempt) {
        try {
            attempt.run();
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        } catch (RuntimeException | LinkageError e) {
            return Optional.of(e.toString());
        }
    }
}
