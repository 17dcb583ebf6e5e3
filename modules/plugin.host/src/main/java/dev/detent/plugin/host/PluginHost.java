package dev.detent.plugin.host;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Provider;
import dev.detent.plugin.Services;
import dev.detent.plugin.host.find.Candidate;
import dev.detent.plugin.host.find.Origin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Installs the plugins of a catalog in one engine, runs their frame hooks, and stops them. For the game thread. */
public final class PluginHost implements Services, AutoCloseable {
    private final PluginCatalog catalog;
    private final GivenProviders given = new GivenProviders();
    private final HostEngine engine;
    private final ServiceTable services = new ServiceTable();
    private final Map<Class<?>, List<?>> providers = new HashMap<>();
    private final Deque<Installation> installed = new ArrayDeque<>();
    private final FrameHooks startHooks;
    private final FrameHooks endHooks;

    /** Makes a host with nothing installed. The caller closes the catalog, after the host. */
    public PluginHost(PluginCatalog catalog, HostEngine engine) {
        this.catalog = catalog;
        this.engine = engine;
        startHooks = new FrameHooks("frame start hook", engine);
        endHooks = new FrameHooks("frame end hook", engine);
    }

    /** Offers one of the engine's own services. */
    public <T> void publish(Class<T> type, T service) {
        services.publish("", type, service);
    }

    /** Adds a provider beside those of the plugins. Call it before {@link #install}. */
    public <T> void provide(Class<T> type, T provider) {
        given.add(type, provider);
    }

    /**
     * Installs every plugin, in order. If one fails, those before it stay installed until {@link #close}.
     *
     * @param settings an object of settings for each of some plugin ids
     * @throws InputException if a plugin is unusable, or its settings are wrong
     * @throws IllegalStateException if a plugin's own code throws
     */
    public void install(Data settings) {
        Collection<Candidate> plugins = catalog.requireAllUsable();
        List<String> ids = plugins.stream().map(Candidate::id).toList();
        for (String id : settings.keys()) {
            if (!ids.contains(id)) {
                throw Data.of(id).at(settings.get(id).keyLocation()).unknown("plugin", ids);
            }
        }
        List<Installation> planned = new ArrayList<>();
        for (Candidate candidate : plugins) {
            Data own = settings.get(candidate.id()).or(Data.object().build());
            List<String> keys = own.keys();
            Optional<Plugin> plugin = entryPoint(candidate);
            if (plugin.isPresent()) {
                planned.add(new Installation(candidate, plugin.get(), own, this));
            } else if (!keys.isEmpty()) {
                throw new InputException(
                        own.get(keys.get(0)).keyLocation(), "plugin \"" + candidate.id() + "\" has no settings");
            }
        }
        for (Installation installation : planned) {
            installation.install();
            installed.push(installation);
        }
    }

    /**
     * The providers of a service in all plugins, made on the first call, and then those that were given.
     *
     * @throws InputException if one cannot be made
     */
    public <T> List<Provider<T>> providers(Class<T> type) {
        return given.after(found(type), type);
    }

    @SuppressWarnings("unchecked") // Each list is stored under its own type.
    private <T> List<Provider<T>> found(Class<T> type) {
        return (List<Provider<T>>) providers.computeIfAbsent(
                type,
                absent -> catalog.providers(type, (id, fault) -> {
                    throw fault;
                }));
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        return services.findService(type);
    }

    /** Runs the frame-start hooks, in the order in which they were added. */
    public void frameStarted() {
        startHooks.run();
    }

    /** Runs the frame-end hooks, in the order in which they were added. */
    public void frameEnded() {
        endHooks.run();
    }

    /** Stops the plugins, dependents first. All stop, also when some throw. */
    @Override
    public void close() {
        RuntimeException failure = null;
        while (!installed.isEmpty()) {
            try {
                installed.pop().stop();
            } catch (RuntimeException e) {
                if (failure == null) {
                    failure = e;
                } else {
                    failure.addSuppressed(e);
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    HostEngine engine() {
        return engine;
    }

    ServiceTable services() {
        return services;
    }

    FrameHooks startHooks() {
        return startHooks;
    }

    FrameHooks endHooks() {
        return endHooks;
    }

    private Optional<Plugin> entryPoint(Candidate candidate) {
        if (candidate.origin() instanceof Origin.Given given) {
            return Optional.of(given.plugin());
        }
        List<Plugin> own = providers(Plugin.class).stream()
                .filter(provider -> provider.pluginId().equals(candidate.id()))
                .map(Provider::get)
                .toList();
        if (own.size() > 1) {
            throw new InputException(candidate + " provides more than one Plugin: "
                    + own.stream().map(plugin -> plugin.getClass().getName()).collect(Collectors.joining(", ")));
        }
        return own.stream().findFirst();
    }
}
