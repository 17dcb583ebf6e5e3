package dev.detent.render.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.assets.Assets;
import dev.detent.plugin.BackendChoice;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import dev.detent.render.Hud;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Rendering;
import dev.detent.render.Window;
import dev.detent.render.WindowSettings;
import dev.detent.render.WindowSystem;
import dev.detent.render.component.CameraChooser;
import dev.detent.render.component.ComponentsFromCode;
import dev.detent.render.component.RenderScene;
import dev.detent.render.component.SavedComponents;
import dev.detent.render.overlay.HudLayer;
import dev.detent.render.overlay.HudService;
import dev.detent.render.snapshot.BackgroundAndFog;
import dev.detent.render.snapshot.SnapshotBuilder;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SavingPlugin;
import dev.detent.tick.api.state.SceneFolder;
import dev.detent.tick.api.workers.ParallelLoop;
import dev.detent.world.InputFeed;
import dev.detent.world.Presentation;
import dev.detent.world.display.Display;
import dev.detent.world.display.ScreenFeed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code render} plugin. It reads the settings, chooses a backend, and publishes the services. */
public final class RenderPlugin implements Plugin, SavingPlugin {
    private static final List<String> BACKEND_PREFERENCE = List.of("opengl", "vulkan", "*", "software");
    private static final List<String> SETTING_KEYS = List.of(
            "backend",
            "width",
            "height",
            "samples",
            "statistics",
            "window",
            "windowSystem",
            "title",
            "vsync",
            "fullscreen");

    private @Nullable RenderWindow window;
    private @Nullable RenderingService rendering;
    private @Nullable CameraChooser cameras;
    private @Nullable Window windowService;
    private List<SavedType<?>> savedTypes = List.of();
    private boolean dedicatedServer;

    static {
        // An IDE may run this module with the engine on the class path, which no descriptor can name.
        Module render = RenderPlugin.class.getModule();
        render.addOpens(
                RenderScene.class.getPackageName(),
                requireNonNull(render.getClassLoader()).getUnnamedModule());
    }

    private record StartSettings(
            int width, int height, String title, boolean vsync, InputFeed input, Consumer<String> warnings)
            implements RenderSettings, WindowSettings {
        @Override
        public void warn(String message) {
            warnings.accept(message);
        }
    }

    @Override
    public void install(PluginContext context) {
        try {
            start(context);
        } catch (RuntimeException e) {
            // The host does not stop a plugin that failed to install, and the window may be open by now.
            stop();
            throw e;
        }
    }

    @Override
    public void stop() {
        try (RenderWindow closedLast = window) {
            if (rendering != null) {
                rendering.close();
            }
        }
    }

    @Override
    public List<SavedType<?>> savedTypes() {
        return savedTypes;
    }

    @Override
    public Map<Class<?>, Object> standInServices() {
        return Map.of(Window.class, requireNonNull(windowService));
    }

    /** A server has no cosmetic camera, which in a window might be the active one. */
    @Override
    public void saveState(SaveWriter out) {
        String view = dedicatedServer ? null : requireNonNull(cameras).nameOfActive();
        if (view != null) {
            out.text("activeCamera", view);
        }
    }

    @Override
    public void loadState(SaveReader in) {
        requireNonNull(rendering).hud().showOnly(new HudLayer());
    }

    @Override
    public void finishLoad(SaveReader in) {
        requireNonNull(cameras).restoreView(in.has("activeCamera") ? in.text("activeCamera") : null);
    }

    private void start(PluginContext context) {
        Data data = context.settings().allowKeys("the settings of plugin \"render\"", SETTING_KEYS);
        int width = data.get("width").or(1280).asInt(1, Rendering.MAX_SIZE);
        int height = data.get("height").or(720).asInt(1, Rendering.MAX_SIZE);
        int samples = readSamples(data.get("samples").or(4));
        boolean statistics = data.get("statistics").or(false).asBoolean();
        String title = data.get("title").or("Detent").asString();
        boolean vsync = data.get("vsync").or(true).asBoolean();
        boolean fullscreen = data.get("fullscreen").or(false).asBoolean();
        StartSettings settings =
                new StartSettings(width, height, title, vsync, context.service(InputFeed.class), context::warn);

        BackendChoice<RenderBackend> choice = data.get("window").or(false).asBoolean()
                ? openWindow(context, data.get("backend").or("auto"), settings)
                : chooseHeadless(context, data.get("backend").or("none"));
        if (fullscreen && window != null) {
            window.window().setFullscreen(true);
        }
        if (choice != null) {
            warnOfFallback(context, "drawing with", choice);
        }

        RenderScene scene = new RenderScene(
                context.service(TickControl.class),
                context.service(Assets.class),
                context.service(ParallelLoop.class),
                choice,
                context::warn);
        BackgroundAndFog background =
                BackgroundAndFog.read(context.claimSceneKey("background"), context.claimSceneKey("fog"), scene);
        SnapshotBuilder snapshots = new SnapshotBuilder(scene, background, samples, context::warn);
        rendering = new RenderingService(context, choice, scene, settings, window, snapshots);
        if (statistics) {
            scene.requireCapability(RenderCapability.OVERLAY, data.get("statistics"));
            rendering.setStatisticsShown(true);
        }
        context.publish(RenderScene.class, scene);
        prepareForSaves(context, scene, rendering.hud());
        context.publish(Rendering.class, rendering);
        context.publish(Hud.class, rendering.hud());
        ScreenFeed screens = context.service(ScreenFeed.class);
        windowService = new WindowService(
                context.service(TickControl.class),
                screens,
                context.service(Presentation.class),
                window == null ? null : window.window());
        if (screens.screen().hasWindow()) {
            context.publish(Window.class, windowService);
        }
        if (choice != null) {
            context.publish(Display.class, rendering);
            context.onFrameEnd(scene::releasePreloadedModels);
        }
    }

    private void prepareForSaves(PluginContext context, RenderScene scene, HudService hud) {
        cameras = scene.cameras();
        dedicatedServer = context.isDedicatedServer();
        savedTypes = Stream.concat(
                        new SavedRenderSpecs(context.service(SceneFolder.class)).types().stream(),
                        new SavedComponents(new ComponentsFromCode(scene, context.id())).types().stream())
                .toList();
        // A snapshot finds it among the services.
        context.publish(RenderRewinder.class, new RenderRewinder(cameras, hud));
    }

    /** Sets {@link #window}. The only sure test of whether a backend can draw into a window is to open one with it. */
    private BackendChoice<RenderBackend> openWindow(PluginContext context, Data backend, StartSettings settings) {
        if (backend.asString().equals("none")) {
            throw backend.error("a window needs a renderer, but the renderer is \"none\"");
        }
        WindowSystem system = chooseWindowSystem(context);
        List<Provider<RenderBackend>> providers = DryRunProviders.backends(context);
        return BackendChoice.choose("render backend", providers, requestedId(backend), BACKEND_PREFERENCE, next -> {
            try {
                window = new RenderWindow(system, settings, next, settings);
                return Optional.empty();
            } catch (InputException e) {
                return Optional.of(String.valueOf(e.getMessage()));
            } catch (RuntimeException | LinkageError e) {
                return Optional.of(e.toString());
            }
        });
    }

    private static WindowSystem chooseWindowSystem(PluginContext context) {
        Data data = context.settings();
        List<Provider<WindowSystem>> systems = DryRunProviders.windowSystems(context);
        if (systems.isEmpty()) {
            throw data.get("window").error("a window needs a window system; add the plugin \"window.glfw\"");
        }
        BackendChoice<WindowSystem> choice =
                BackendChoice.choose("window system", systems, data.get("windowSystem"), List.of("glfw", "*"));
        warnOfFallback(context, "opening the window with", choice);
        return choice.backend();
    }

    /** Returns null if the run is to have no renderer. */
    private static @Nullable BackendChoice<RenderBackend> chooseHeadless(PluginContext context, Data backend) {
        if (backend.asString().equals("none")) {
            return null;
        }
        List<Provider<RenderBackend>> providers = DryRunProviders.backends(context);
        try {
            return BackendChoice.choose("render backend", providers, requestedId(backend), BACKEND_PREFERENCE);
        } catch (InputException noneAvailable) {
            if (!backend.asString().equals("optional")) {
                throw noneAvailable;
            }
            if (!providers.isEmpty()) {
                context.warn("going on without a renderer: " + noneAvailable.getMessage());
            }
            return null;
        }
    }

    /** The id that the setting "backend" asks for; absent if it leaves the choice open. */
    private static Data requestedId(Data backend) {
        return List.of("auto", "optional").contains(backend.asString()) ? Data.absent() : backend;
    }

    /** The summary at the end of a run says this too, but that may be hours away. */
    private static void warnOfFallback(PluginContext context, String doing, BackendChoice<?> choice) {
        String chosen = doing + " " + choice.backend().id();
        choice.passedOver().forEach((id, why) -> context.warn(chosen + ", as " + id + " is unavailable: " + why));
    }

    private static int readSamples(Data value) {
        int samples = value.asInt(1, 8);
        if (Integer.bitCount(samples) != 1) {
            throw value.expected("1, 2, 4 or 8");
        }
        return samples;
    }
}
