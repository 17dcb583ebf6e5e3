package dev.detent.plugin.host;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.Candidate;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.Timers;
import java.util.List;
import java.util.Optional;

/** One plugin in one engine: its context, which marks all that passes through as the plugin's. */
final class Installation implements PluginContext {
    private final Candidate candidate;
    private final Plugin plugin;
    private final Data settings;
    private final PluginHost host;
    private boolean settingsRead;
    private boolean released;

    Installation(Candidate candidate, Plugin plugin, Data settings, PluginHost host) {
        this.candidate = candidate;
        this.plugin = plugin;
        this.settings = settings;
        this.host = host;
    }

    /** Installs the plugin, or leaves nothing of it. */
    void install() {
        try {
            plugin.install(this);
        } catch (InputException e) {
            release();
            throw e;
        } catch (RuntimeException | Error e) {
            release();
            throw new IllegalStateException(candidate + " failed to install: " + e, e);
        }
        if (!settingsRead && !settings.keys().isEmpty()) {
            warn("it did not read its settings while installing: " + String.join(", ", settings.keys()));
        }
    }

    void stop() {
        try {
            plugin.stop();
        } catch (RuntimeException | Error e) {
            throw new IllegalStateException(candidate + " failed to stop: " + e, e);
        } finally {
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
    public <T> void publish(Class<T> type, T service) {
        host().services().publish(id(), type, service);
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        return host.findService(type);
    }

    @Override
    public <T> List<Provider<T>> providers(Class<T> type) {
        return host().providers(type);
    }

    @Override
    public void onFrameStart(Runnable hook) {
        host().startHooks().add(id(), hook);
    }

    @Override
    public void onFrameEnd(Runnable hook) {
        host().endHooks().add(id(), hook);
    }

    @Override
    public void warn(String message) {
        host.engine().warn(id() + ": " + message);
    }

    private PluginHost host() {
        if (released) {
            throw new IllegalStateException("Plugin \"" + id() + "\" has stopped, and cannot use its context.");
        }
        return host;
    }

    private void release() {
        released = true;
        host.startHooks().release(id());
        host.endHooks().release(id());
        host.services().release(id());
        host.engine().release(id());
    }
}
