package dev.detent.plugin.host;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Provider;
import dev.detent.plugin.Services;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginOrigin;
import dev.detent.plugin.host.load.LoadedPlugin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Installs the plugins of a catalog in one engine, and stops them. For the game thread. */
public final class InstalledPlugins implements Services, AutoCloseable {
    private final PluginCatalog catalog;
    private final GivenProviders given = new GivenProviders();
    private final HostEngine engine;
    private final ServiceRegistry services = new ServiceRegistry();
    private final Map<String, PluginInstance> installed = new LinkedHashMap<>();
    private Data settings = Data.absent();

    /** Makes a host with nothing installed. The caller closes the catalog, after the host. */
    public InstalledPlugins(PluginCatalog catalog, HostEngine engine) {
        this.catalog = catalog;
        this.engine = engine;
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
     * Installs every plugin, in order. If that fails, those before it stay installed until {@link #close}.
     *
     * @param settings an object of settings for each of some plugin ids
     * @param onBroken takes the id and the failure of each plugin that is left out; null to leave none out
     * @throws InputException if a plugin is unusable, or its settings are wrong
     * @throws IllegalStateException if a plugin's own code throws
     */
    public void install(Data settings, @Nullable BiConsumer<String, RuntimeException> onBroken) {
        this.settings = settings;
        new PluginStartup(this, onBroken).run(settings);
    }

    /**
     * The providers of a service in all plugins, made on the first call, and then those that were given.
     *
     * @throws InputException if one cannot be made
     */
    public <T> List<Provider<T>> providers(Class<T> type) {
        List<Provider<T>> found = catalog.providers(type, (id, fault) -> {
            throw fault;
        });
        return given.after(found, type);
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        return services.findService(type);
    }

    /** Stops the plugins, dependents first. All stop, also when some throw. */
    @Override
    public void close() {
        List<RuntimeException> failures = new ArrayList<>();
        stop(id -> true, failures::add);
        if (!failures.isEmpty()) {
            failures.stream().skip(1).forEach(failures.get(0)::addSuppressed);
            throw failures.get(0);
        }
    }

    /** Installs one plugin, or leaves nothing of it. */
    void start(LoadedPlugin plugin, Data saved) {
        Data own = settings.get(plugin.id()).or(Data.object().build());
        List<String> keys = own.keys();
        Optional<Plugin> entryPoint = entryPoint(plugin.candidate());
        if (entryPoint.isEmpty() && !keys.isEmpty()) {
            throw new InputException(
                    own.get(keys.get(0)).keyLocation(), "plugin \"" + plugin.id() + "\" has no settings");
        }
        PluginInstance instance = new PluginInstance(plugin, entryPoint.orElse(context -> {}), own, this);
        instance.install(saved);
        installed.put(plugin.id(), instance);
    }

    /** Stops some plugins, and turns what they throw into warnings. */
    void stopAndWarn(Predicate<String> ids) {
        stop(ids, failure -> engine.warn(String.valueOf(failure.getMessage())));
    }

    /** The last installed stops first. */
    private void stop(Predicate<String> ids, Consumer<RuntimeException> onFailure) {
        List<PluginInstance> all = new ArrayList<>(installed.values());
        Collections.reverse(all);
        for (PluginInstance instance : all) {
            if (ids.test(instance.id())) {
                installed.remove(instance.id());
                try {
                    instance.stop();
                } catch (RuntimeException e) {
                    onFailure.accept(e);
                }
            }
        }
    }

    boolean isInstalled(String id) {
        return installed.containsKey(id);
    }

    /** What a plugin saves for its successor; absent if it is not installed. */
    Data save(String id) {
        PluginInstance instance = installed.get(id);
        return instance == null ? Data.absent() : instance.save();
    }

    /** The installed plugins that have taken a plugin's providers or services, each with the name of one such type. */
    Map<String, String> holdersOf(PluginCandidate plugin) {
        Map<String, String> holders = new LinkedHashMap<>();
        installed.forEach((id, instance) -> instance.takenFrom(plugin).ifPresent(type -> holders.put(id, type)));
        return holders;
    }

    PluginCatalog catalog() {
        return catalog;
    }

    HostEngine engine() {
        return engine;
    }

    ServiceRegistry services() {
        return services;
    }

    private Optional<Plugin> entryPoint(PluginCandidate candidate) {
        if (candidate.origin() instanceof PluginOrigin.Instance given) {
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
