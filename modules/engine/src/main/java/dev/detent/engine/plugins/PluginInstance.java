package dev.detent.engine.plugins;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.declarations.PluginDeclarations;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;
import dev.detent.plugin.Provider;
import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.plugin.host.load.PluginErrors;
import dev.detent.scene.settings.RecordForm;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.Timers;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.ComponentType;
import dev.detent.world.ComponentTypes;
import dev.detent.world.SaveMigrations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One installed plugin. It calls the plugin's life-cycle methods, and is the plugin's {@link PluginContext}: it marks
 * everything that is registered through it with the plugin's id, and releases it all when the plugin stops.
 */
final class PluginInstance implements PluginContext {
    private final PluginCandidate candidate;

    /** The context class loader for the plugin's calls. The entry point's own loader may be another one. */
    private final @Nullable ClassLoader loader;

    private final Plugin plugin;
    private final Data settings;
    private final InstalledPlugins plugins;
    private final EngineSystems engine;

    /** The names of the services whose providers the plugin has asked for. */
    private final Set<String> providerTypesAsked = new HashSet<>();

    /** For each plugin whose published services this one has asked for, the name of one of them. */
    private final Map<String, String> servicesAsked = new ConcurrentHashMap<>();

    private final AddedComponentTypes componentTypes;
    private final TickRegistry ticks = this::registerFunction;
    private final TickRegistry presentations = this::registerPresentation;
    private final Timers timers = this::startTimer;

    final DeclaredMigrations migrations = new DeclaredMigrations();

    /** What it has registered while it installed, or before the scene started. */
    final List<StartupRegistration> startup = new ArrayList<>();

    /**
     * The records that its settings were read into at the start. They are immutable, so one of each class is enough.
     */
    final Map<Class<?>, Record> settingsRecords = Collections.synchronizedMap(new LinkedHashMap<>());

    private boolean installing;

    /** Absent unless it has read its settings into a record. */
    private Data settingsSchema = Data.absent();

    private boolean settingsRead;
    private boolean released;

    PluginInstance(LoadedPlugin loaded, Plugin plugin, Data settings, InstalledPlugins plugins, EngineSystems engine) {
        candidate = loaded.candidate();
        loader = loaded.loader().orElse(null);
        this.plugin = plugin;
        this.settings = settings;
        this.plugins = plugins;
        this.engine = engine;
        componentTypes = new AddedComponentTypes(plugins);
    }

    /** Installs the plugin. If that throws, the actors that it spawned and all that it registered are removed. */
    void install(Data saved) {
        long lastActorBefore = engine.world().lastActorId();
        componentTypes.setOpen(true);
        installing = true;
        try {
            if (saved.isPresent()) {
                ContextLoader.runWith(loader, () -> plugin.restore(saved));
            }
            ContextLoader.runWith(loader, () -> plugin.install(this));
        } catch (Exception | Error e) {
            engine.world().destroyActorsNewerThan(lastActorBefore, engine.warnings());
            release();
            throw installFailure(e);
        } finally {
            componentTypes.setOpen(false);
            installing = false;
        }
        if (!settingsRead && !settings.keys().isEmpty()) {
            warn("it did not read its settings while installing: " + String.join(", ", settings.keys()));
        }
    }

    /** A failure is only a warning, since a faulty version must not keep its fix from being loaded. */
    Data save() {
        try {
            return requireNonNull(ContextLoader.callWith(loader, plugin::save), "it returned null");
        } catch (Exception | Error e) {
            warn("it failed to save its state, so its successor starts afresh: " + PluginErrors.describe(e));
            return Data.absent();
        }
    }

    void stop() {
        try {
            ContextLoader.runWith(loader, plugin::stop);
        } catch (Exception | Error e) {
            throw new IllegalStateException(candidate + " failed to stop: " + PluginErrors.describe(e), e);
        } finally {
            release();
        }
    }

    List<ComponentType> addedTypes() {
        return componentTypes.types();
    }

    PluginDeclarations declarations() {
        return new PluginDeclarations(id(), List.copyOf(addedTypes()), settingsSchema);
    }

    /** It changes with the settings, and with their defaults. */
    int settingsChecksum() {
        return 31 * settings.hashCode() + settingsSchema.hashCode();
    }

    Plugin plugin() {
        return plugin;
    }

    /** The name of a provider or service type of which this plugin may hold an object from another plugin. */
    Optional<String> typeHeldFrom(PluginCandidate other) {
        return other.providers().keySet().stream()
                .filter(providerTypesAsked::contains)
                .findFirst()
                .or(() -> Optional.ofNullable(servicesAsked.get(other.id())));
    }

    @Override
    public String id() {
        return candidate.id();
    }

    @Override
    public TickRegistry ticks() {
        return ticks;
    }

    @Override
    public TickRegistry presentations() {
        return presentations;
    }

    @Override
    public Timers timers() {
        return timers;
    }

    @Override
    public Data settings() {
        settingsRead = true;
        return settings;
    }

    @Override
    public <R extends Record> R settings(Class<R> type) {
        if (isStarting()) {
            return type.cast(settingsRecords.computeIfAbsent(type, absent -> readSettings(type)));
        }
        // A save must not refer to a record that is first read later, since a new process has none.
        Record known = settingsRecords.get(type);
        return known != null ? type.cast(known) : readSettings(type);
    }

    private <R extends Record> R readSettings(Class<R> type) {
        RecordForm<R> form = RecordForm.of(type, AddedComponentTypes::openForSettings);
        settingsSchema = form.schema();
        settings().allowKeys("the settings of plugin " + Data.of(id()), form.keys());
        for (String key : form.requiredKeys()) {
            if (!settings.get(key).isPresent()) {
                throw settings.error("plugin " + Data.of(id()) + " needs the setting " + Data.of(key)
                        + "; give it under \"plugins\" in the scene, or with --set " + id() + "." + key + "=VALUE");
            }
        }
        return form.readChecked(settings, null);
    }

    @Override
    public boolean isDedicatedServer() {
        return engine.dedicatedServer();
    }

    @Override
    public Data claimSceneKey(String key) {
        return engineIfRunning().scene().claimKey(id(), key);
    }

    @Override
    public void declareSet(String name) {
        engineIfRunning().scene().declareSet(name);
    }

    @Override
    public <T> void publish(Class<T> type, T service) {
        engineIfRunning().scheduler().registryForWorld().callers().requireSimulation("Publishing a service");
        engine.services().publish(id(), type, service);
        noteIfStartup(StartupRegistration.Kind.SERVICE, type.getName(), service, type, null);
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        if (type == ComponentTypes.class) {
            return Optional.of(type.cast(componentTypes));
        }
        if (type == SaveMigrations.class) {
            return Optional.of(type.cast(migrations));
        }
        engine.services().publisherOf(type).ifPresent(publisher -> servicesAsked.put(publisher, type.getName()));
        return engine.services().findService(type);
    }

    @Override
    public <T> List<Provider<T>> providers(Class<T> type) {
        requireRunning();
        providerTypesAsked.add(type.getName());
        return plugins.providers(type);
    }

    @Override
    public void onFrameStart(Runnable hook) {
        addHook(engineIfRunning().startHooks(), StartupRegistration.Kind.START_HOOK, hook);
    }

    @Override
    public void onFrameEnd(Runnable hook) {
        addHook(engineIfRunning().endHooks(), StartupRegistration.Kind.END_HOOK, hook);
    }

    @Override
    public void warn(String message) {
        engine.warnings().accept(id() + ": " + message);
    }

    private TickHandle registerFunction(TickSpec spec, TickFunction function) {
        TickSpec own = spec.ownedBy(id());
        TickHandle handle = engineIfRunning().scheduler().register(own, function);
        noteIfStartup(StartupRegistration.Kind.FUNCTION, spec.name(), function, handle, own);
        return handle;
    }

    private TickHandle registerPresentation(TickSpec spec, TickFunction function) {
        TickHandle handle =
                engineIfRunning().presenter().register(spec.ownedBy(id()).notOnServers(), function);
        noteIfStartup(StartupRegistration.Kind.PRESENTATION, spec.name(), function, handle, null);
        return handle;
    }

    private TimerHandle startTimer(TimerSpec spec, TimerFunction function) {
        TimerHandle handle = engineIfRunning().scheduler().timers().start(spec.ownedBy(id()), function);
        noteIfStartup(StartupRegistration.Kind.TIMER, spec.name(), function, handle, null);
        return handle;
    }

    private void addHook(FrameHooks hooks, StartupRegistration.Kind kind, Runnable hook) {
        hooks.add(id(), hook, noteIfStartup(kind, "", requireNonNull(hook, "hook"), hooks, null));
    }

    private boolean isStarting() {
        return installing || !engine.world().hasStarted();
    }

    private @Nullable StartupRegistration noteIfStartup(
            StartupRegistration.Kind kind, String name, Object callback, Object handle, @Nullable TickSpec spec) {
        if (!isStarting()) {
            return null;
        }
        StartupRegistration added = new StartupRegistration(kind, name, callback, handle, spec);
        startup.add(added);
        return added;
    }

    /** An {@link InputException} names its place already, which is enough unless the plugin is an outside one. */
    private RuntimeException installFailure(Throwable thrown) {
        if (thrown instanceof InputException input) {
            return candidate.isOutside()
                    ? new InputException(
                            Location.nowhere(), input.getMessage() + " (installing " + candidate + ")", input)
                    : input;
        }
        return new IllegalStateException(candidate + " failed to install: " + PluginErrors.describe(thrown), thrown);
    }

    private EngineSystems engineIfRunning() {
        requireRunning();
        return engine;
    }

    private void requireRunning() {
        if (released) {
            throw new IllegalStateException("Plugin \"" + id() + "\" has stopped, and cannot use its context.");
        }
    }

    private void release() {
        released = true;
        engine.services().removeAllOf(id());
        engine.startHooks().removeAllOf(id());
        engine.endHooks().removeAllOf(id());
        engine.scheduler().releaseOwner(id());
        engine.presenter().scheduler().releaseOwner(id());
        engine.scene().releaseKeys(id());
    }
}
