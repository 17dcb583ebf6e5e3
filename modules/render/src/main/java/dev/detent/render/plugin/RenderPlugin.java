package dev.detent.render.plugin;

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
import dev.detent.render.component.RenderScene;
import dev.detent.render.snapshot.BackgroundAndFog;
import dev.detent.render.snapshot.SnapshotBuilder;
import dev.detent.tick.TickControl;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses a backend and publishes {@link Rendering} and {@link Hud}. */
public final class RenderPlugin implements Plugin {
    private static final List<String> PREFERENCE = List.of("opengl", "vulkan", "*", "software");

    private @Nullable RenderWindow window;
    private @Nullable RenderingService rendering;

    @Override
    public void install(PluginContext context) {
        try {
            start(context);
        } catch (RuntimeException e) {
            // Nobody stops a plugin that has failed to install, and its window may be open by now.
            stop();
            throw e;
        }
    }

    private void start(PluginContext context) {
        Data settings = context.settings()
                .allowKeys(
                        "the settings of plugin \"render\"",
                        List.of(
                                "backend",
                                "width",
                                "height",
                                "samples",
                                "statistics",
                                "window",
                                "windowSystem",
                                "title",
                                "vsync"));
        RenderSettings size = new Settings(
                settings.get("width").or(1280).asInt(1, Rendering.MAX_SIZE),
                settings.get("height").or(720).asInt(1, Rendering.MAX_SIZE),
                context::warn);
        int samples = samples(settings.get("samples").or(4));
        boolean statistics = settings.get("statistics").or(false).asBoolean();
        window = RenderWindow.open(context, size, PREFERENCE);
        BackendChoice<RenderBackend> choice = window != null
                ? window.choice()
                : choose(settings.get("backend").or("none"), context);
        RenderBackend backend = choice == null ? null : ContextLoader.wrap(RenderBackend.class, choice.backend());
        if (choice != null) {
            RenderWindow.announceFallback(choice, "drawing with", context);
        }
        RenderScene renderScene = new RenderScene(
                context.service(TickControl.class), context.service(Assets.class), choice, context::warn);
        BackgroundAndFog environment =
                Atmosphere.read(context.claimSceneKey("background"), context.claimSceneKey("fog"), renderScene);
        HudService hud = new HudService(
                context,
                backend != null && backend.capabilities().contains(RenderCapability.OVERLAY),
                window == null ? size::width : window::width,
                window == null ? size::height : window::height);
        Composer composer = new Composer(
                context, backend, new SnapshotBuilder(renderScene, environment, samples, context::warn), hud);
        rendering = new RenderingService(choice, size, composer, context.service(TickControl.class), window);
        if (statistics) {
            renderScene.requireCapability(RenderCapability.OVERLAY, settings.get("statistics"));
            composer.setStatisticsShown(true);
        }
        context.publish(RenderScene.class, renderScene);
        context.publish(Rendering.class, rendering);
        context.publish(Hud.class, hud);
        if (window != null) {
            window.start(context, rendering::draw);
        }
        if (choice != null) {
            context.onFrameEnd(renderScene::releasePreloadedModels);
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

    private static int samples(Data value) {
        int samples = value.asInt(1, 8);
        if (Integer.bitCount(samples) != 1) {
            throw value.expected("1, 2, 4 or 8");
        }
        return samples;
    }

    private static @Nullable BackendChoice<RenderBackend> choose(Data backend, PluginContext context) {
        if (backend.asString().equals("none")) {
            return null;
        }
        List<Provider<RenderBackend>> providers = DryRunProviders.backends(context);
        try {
            return BackendChoice.choose("render backend", providers, RenderWindow.requested(backend), PREFERENCE);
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

    private record Settings(int width, int height, Consumer<String> warnings) implements RenderSettings {
        @Override
        public void warn(String message) {
            warnings.accept(message);
        }
    }
}
