package dev.detent.engine.plugins;

import dev.detent.engine.declarations.PluginDeclarations;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginOrigin;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.plugin.host.load.ProviderInstance;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.ComponentType;
import dev.detent.world.ComponentTypes;
import dev.detent.world.replay.BackendUser;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The plugins that are installed in one engine: it installs, saves and stops them. For the game thread. */
public final class InstalledPlugins implements AutoCloseable {
    private final PluginCatalog catalog;
    private final EngineSystems engine;
    private final Data settings;
    private final Map<Class<?>, List<Object>> programProviders = new HashMap<>();
    private final Map<String, PluginInstance> installed = new LinkedHashMap<>();
    private final Consumer<PluginDeclarations> onDeclarations;
    private @Nullable PluginInstance installing;

    /**
     * {@link PluginStartup} installs the plugins. The caller closes the catalog, after closing this.
     *
     * @param settings an object of settings for each of some plugin ids
     * @param programProviders the providers that the program has handed in as objects, by service
     * @param onDeclarations is told after each install what the plugin has declared, also if it then threw
     */
    public InstalledPlugins(
            PluginCatalog catalog,
            EngineSystems engine,
            Data settings,
            Map<Class<?>, List<Object>> programProviders,
            Consumer<PluginDeclarations> onDeclarations) {
        this.onDeclarations = onDeclarations;
        this.catalog = catalog;
        this.engine = engine;
        this.settings = settings;
        programProviders.forEach((type, providers) -> this.programProviders.put(type, List.copyOf(providers)));
    }

    /**
     * The providers of a service: those of all plugins, which are made on the first call, and then the program's.
     *
     * @throws InputException if one cannot be made
     */
    public <T> List<Provider<T>> providers(Class<T> type) {
        List<Provider<T>> all = new ArrayList<>(catalog.providers(type, (id, failure) -> {
            throw failure;
        }));
        for (Object provider : programProviders.getOrDefault(type, List.of())) {
            all.add(new ProviderInstance<>(type.cast(provider), "program"));
        }
        return Collections.unmodifiableList(all);
    }

    /** The component types of all providers, and then those that the installed plugins have added. */
    public List<Provider<ComponentType>> componentTypes() {
        List<Provider<ComponentType>> all = new ArrayList<>(providers(ComponentType.class));
        forEachAddedType((id, type) -> all.add(new ProviderInstance<>(type, id)));
        return all;
    }

    /** The service for components, which describes components of the added types and adds none. */
    public ComponentTypes componentTypesService() {
        return new AddedComponentTypes(this);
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

    /** Lists the fields of each plugin's entry point. */
    public void visitState(StateVisitor visitor) {
        visitor.enter("plugins");
        for (PluginInstance instance : installed.values()) {
            visitor.enter(instance.id());
            visitor.fields(instance.plugin());
            visitor.leave();
        }
        visitor.leave();
    }

    /** The plugins' own objects, in the order of installing. */
    public List<Plugin> entryPoints() {
        return installed.values().stream().map(PluginInstance::plugin).toList();
    }

    /** Shows the id of each plugin that has chosen a backend which affects the simulation, with that backend's id. */
    public void forEachBackend(BiConsumer<String, String> action) {
        for (PluginInstance instance : installed.values()) {
            if (instance.plugin() instanceof BackendUser user) {
                user.backendId().ifPresent(backend -> action.accept(instance.id(), backend));
            }
        }
    }

    Collection<PluginInstance> instances() {
        return installed.values();
    }

    Data settings() {
        return settings;
    }

    /** Installs one plugin, with the state that its old version saved. If that throws, nothing of it is left. */
    void install(LoadedPlugin plugin, Data saved) {
        Data ownSettings = settings.get(plugin.id()).or(Data.object().build());
        List<String> keys = ownSettings.keys();
        Optional<Plugin> entryPoint = entryPoint(plugin.candidate());
        if (entryPoint.isEmpty() && !keys.isEmpty()) {
            throw new InputException(
                    ownSettings.get(keys.get(0)).keyLocation(), "plugin \"" + plugin.id() + "\" has no settings");
        }
        PluginInstance instance =
                new PluginInstance(plugin, entryPoint.orElse(context -> {}), ownSettings, this, engine);
        installing = instance;
        try {
            instance.install(saved);
        } finally {
            installing = null;
            onDeclarations.accept(instance.declarations());
        }
        installed.put(plugin.id(), instance);
    }

    void forEachAddedType(BiConsumer<String, ComponentType> action) {
        Stream.concat(installed.values().stream(), Stream.ofNullable(installing))
                .forEach(instance -> instance.addedTypes().forEach(type -> action.accept(instance.id(), type)));
    }

    boolean contains(String id) {
        return installed.containsKey(id);
    }

    /** The state that a plugin saves for a reload; absent if it is not installed. */
    Data save(String id) {
        PluginInstance instance = installed.get(id);
        return instance == null ? Data.absent() : instance.save();
    }

    /** Stops some plugins, and turns what they throw into warnings. */
    void stopWithWarnings(Predicate<String> ids) {
        stop(ids, failure -> engine.warnings().accept(String.valueOf(failure.getMessage())));
    }

    /** The installed plugins that have asked for a plugin's providers or services, each with one such type's name. */
    Map<String, String> holdersOf(PluginCandidate plugin) {
        Map<String, String> holders = new LinkedHashMap<>();
        installed.forEach((id, instance) -> instance.typeHeldFrom(plugin).ifPresent(type -> holders.put(id, type)));
        return holders;
    }

    /** Stops in the reverse of the install order. */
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
