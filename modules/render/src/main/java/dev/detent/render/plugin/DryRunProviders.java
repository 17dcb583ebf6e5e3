package dev.detent.render.plugin;

import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import dev.detent.render.Picture;
import dev.detent.render.PlatformWindow;
import dev.detent.render.RenderBackend;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import dev.detent.render.WindowSettings;
import dev.detent.render.WindowSystem;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Lists the render backends and window systems, and replaces them with stubs in a dry run. {@code detent link} loads
 * scenes on a machine that may have no display and no driver, so it sets the system property
 * {@code detent.render.dryRun}. Each stub has the real provider's id and capabilities, but is always available and
 * opens nothing.
 */
final class DryRunProviders {
    private DryRunProviders() {}

    static List<Provider<RenderBackend>> backends(PluginContext context) {
        return replaced(context.providers(RenderBackend.class), StubBackend::new);
    }

    static List<Provider<WindowSystem>> windowSystems(PluginContext context) {
        return replaced(context.providers(WindowSystem.class), StubWindowSystem::new);
    }

    private static <T> List<Provider<T>> replaced(List<Provider<T>> providers, UnaryOperator<T> stub) {
        if (!Boolean.getBoolean("detent.render.dryRun")) {
            return providers;
        }
        return providers.stream()
                .<Provider<T>>map(provider -> new StubProvider<>(stub.apply(provider.get()), provider.pluginId()))
                .toList();
    }

    private record StubProvider<T>(T get, String pluginId) implements Provider<T> {}

    private record StubBackend(RenderBackend real) implements RenderBackend, Renderer {
        @Override
        public String id() {
            return real.id();
        }

        @Override
        public Set<RenderCapability> capabilities() {
            return real.capabilities();
        }

        @Override
        public Renderer open(RenderSettings settings) {
            return this;
        }

        @Override
        public void draw(Snapshot snapshot) {}

        @Override
        public Picture read() {
            throw new IllegalStateException("There is no picture while \"detent link\" checks a scene.");
        }
    }

    private record StubWindowSystem(WindowSystem real) implements WindowSystem {
        @Override
        public String id() {
            return real.id();
        }

        @Override
        public PlatformWindow open(WindowSettings settings) {
            return new StubWindow(settings.width(), settings.height());
        }
    }

    private record StubWindow(int width, int height) implements PlatformWindow {
        @Override
        public Consumer<Picture> pictures() {
            return picture -> {};
        }

        @Override
        public void pollEvents() {}

        @Override
        public boolean isCloseRequested() {
            return false;
        }

        @Override
        public void close() {}
    }
}
