package dev.detent.plugin.host;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.plugin.host.load.PluginErrors;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.Timers;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One plugin in one engine: its context, which marks all that passes through as the plugin's. */
final class PluginInstance implements PluginContext {
    private final PluginCandidate candidate;
    private final Optional<ClassLoader> loader;
    private final Plugin plugin;
    private final Data settings;
    private final InstalledPlugins host;

    /** The names of the services whose providers it has asked for. */
    private final Set<String> providedTypes = new HashSet<>();

    /** For each plugin whose services it has asked for, the name of one. */
    private final Map<String, String> publishedTypes = new ConcurrentHashMap<>();

    private boolean settingsRead;
    private boolean released;

    PluginInstance(LoadedPlugin loaded, Plugin plugin, Data settings, InstalledPlugins host) {
        candidate = loaded.candidate();
        loader = loaded.loader();
        this.plugin = plugin;
        this.settings = settings;
        this.host = host;
    }

    /** Installs the plugin, or leaves nothing of it. */
    void install(Data saved) {
        Runnable destroyNewActors = host.engine().markActors();
        ClassLoader previous = enter();
        try {
            if (saved.isPresent()) {
                plugin.restore(saved);
            }
            plugin.install(this);
        } catch (Exception | Error e) {
            destroyNewActors.run();
            release();
            throw blame(e);
        } finally {
            ContextLoader.leave(previous);
        }
        if (!settingsRead && !settings.keys().isEmpty()) {
            warn("it did not read its settings while installing: " + String.join(", ", settings.keys()));
        }
    }

    /** A fault in the old version must not keep its mend from being loaded. */
    Data save() {
        ClassLoader previous = enter();
        try {
            return requireNonNull(plugin.save(), "it returned null");
        } catch (Exception | Error e) {
            warn("it failed to save its state, so its successor starts afresh: " + PluginErrors.describe(e));
            return Data.absent();
        } finally {
            ContextLoader.leave(previous);
        }
    }

    /** The name of a type of which it may hold an instance that came from another plugin. */
    Optional<String> takenFrom(PluginCandidate other) {
        return other.providers().keySet().stream()
                .filter(providedTypes::contains)
                .findFirst()
                .or(() -> Optional.ofNullable(publishedTypes.get(other.id())));
    }

    void stop() {
        ClassLoader previous = enter();
        try {
            plugin.stop();
        } catch (Exception | Error e) {
            throw new IllegalStateException(candidate + " failed to stop: " + PluginErrors.describe(e), e);
        } finally {
            ContextLoader.leave(previous);
            release();
        }
    }

    @Override
    public String id() {
        return candidate.id();
    }

    @Override
    public TickRegistry ticks() {
        return (spec, function) -> host().engine().ticks().register(spec.ownedBy(id()), function);
    }

    @Override
    public Timers timers() {
        return (spec, function) -> host().engine().timers().start(spec.ownedBy(id()), function);
    }

    @Override
    public Data settings() {
        settingsRead = true;
        return settings;
    }

    @Override
    public Data claimSceneKey(String key) {
        return host().engine().claimSceneKey(id(), key);
    }

    @Override
    public void declareSet(String name) {
        host().engine().declareSet(name);
    }

    @Override
    public <T> void publish(Class<T> type, T service) {
        host().services().publish(id(), type, service);
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        host.services().publisherOf(type).ifPresent(publisher -> publishedTypes.put(publisher, type.getName()));
        return host.findService(type);
    }

    @Override
    public <T> List<Provider<T>> providers(Class<T> type) {
        providedTypes.add(type.getName());
        return host().providers(type);
    }

    @Override
    public void onFrameStart(Runnable hook) {
        host().engine().onFrameStart(id(), hook);
    }

    @Override
    public void onFrameEnd(Runnable hook) {
        host().engine().onFrameEnd(id(), hook);
    }

    @Override
    public void warn(String message) {
        host.engine().warn(id() + ": " + message);
    }

    /** It goes by the loader and not by the entry point, which a factory may have taken from elsewhere. */
    private @Nullable ClassLoader enter() {
        return ContextLoader.switchTo(loader.orElse(null));
    }

    /** An error about the user's input names its place, which for the program's own plugins is enough. */
    private RuntimeException blame(Throwable thrown) {
        if (thrown instanceof InputException input) {
            return candidate.isOutside()
                    ? new InputException(
                            Location.nowhere(), input.getMessage() + " (installing " + candidate + ")", input)
                    : input;
        }
        return new IllegalStateException(candidate + " failed to install: " + PluginErrors.describe(thrown), thrown);
    }

    private InstalledPlugins host() {
        if (released) {
            throw new IllegalStateException("Plugin \"" + id() + "\" has stopped, and cannot use its context.");
        }
        return host;
    }

    private void release() {
        released = true;
        host.services().release(id());
        host.engine().release(id());
    }
}
