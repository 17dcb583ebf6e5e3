package dev.detent.engine.plugins;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.Plugin;
import dev.detent.state.walk.StateClasses;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.GraphReader;
import dev.detent.tick.api.state.GraphWriter;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import dev.detent.tick.api.state.SavingPlugin;
import dev.detent.tick.api.state.SelfSaving;
import dev.detent.tick.scheduler.save.SchedulerSaving;
import dev.detent.world.ComponentSpec;
import dev.detent.world.ComponentTypes;
import dev.detent.world.replay.BackendUser;
import dev.detent.world.source.StandInComponents;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * One save or one load of the plugins, with their services and frame hooks. A load installs nothing: it fills the
 * running plugins. It calls the methods from {@link #beginLoad} on, in their order here.
 */
public final class PluginSaving {
    private final InstalledPlugins plugins;
    private final EngineSystems engine;
    private final SchedulerSaving scheduler;
    private final Map<PluginInstance, SaveReader> saved = new LinkedHashMap<>();
    private final List<SaveReader> dropped = new ArrayList<>();
    private final Deque<SavingPlugin> begun = new ArrayDeque<>();

    /** The saved section of each of this run's registrations that has one. */
    private final Map<StartupRegistration, GraphReader> matched = new IdentityHashMap<>();

    public PluginSaving(InstalledPlugins plugins, EngineSystems engine, SchedulerSaving scheduler) {
        this.plugins = plugins;
        this.engine = engine;
        this.scheduler = scheduler;
    }

    public DeclaredMigrations migrations() {
        DeclaredMigrations all = new DeclaredMigrations();
        plugins.instances().forEach(instance -> all.addAll(instance.migrations));
        return all;
    }

    public List<SavedType<?>> savedTypes() {
        return plugins.entryPoints().stream()
                .flatMap(plugin -> plugin instanceof SavingPlugin own ? own.savedTypes().stream() : Stream.empty())
                .toList();
    }

    /** See {@link StandInComponents}. */
    public Optional<ComponentSpec> standInFor(String type) {
        return plugins.entryPoints().stream()
                .flatMap(plugin ->
                        plugin instanceof StandInComponents own ? own.standInFor(type).stream() : Stream.empty())
                .findFirst();
    }

    /** The SDK's services, and what each plugin's context hands out. */
    public Map<String, Object> namedObjects() {
        Map<String, Object> named = new LinkedHashMap<>();
        // An object that has several types is saved under the first, which should be the public one.
        engine.services().services.entrySet().stream()
                .filter(entry -> isOfSdk(entry.getValue().service()))
                .sorted(Comparator.comparing((Map.Entry<Class<?>, ?> entry) ->
                                entry.getKey().getPackageName().length())
                        .thenComparing(entry -> entry.getKey().getName()))
                .forEach(entry -> named.put(
                        "service " + entry.getKey().getName(), entry.getValue().service()));
        for (PluginInstance instance : plugins.instances()) {
            if (instance.plugin() instanceof SavingPlugin own) {
                own.standInServices()
                        .forEach((type, standIn) -> named.putIfAbsent("service " + type.getName(), standIn));
            }
            named.put("context of " + instance.id(), instance);
            named.put("ticks of " + instance.id(), instance.ticks());
            named.put("presentations of " + instance.id(), instance.presentations());
            named.put("timers of " + instance.id(), instance.timers());
            named.put("component types of " + instance.id(), instance.service(ComponentTypes.class));
            named.put("migrations of " + instance.id(), instance.migrations);
            // The settings are this run's, like the scene. Nearly every plugin reads one record at most.
            int number = 0;
            for (Record settings : instance.settingsRecords.values()) {
                named.put("settings record " + ++number + " of " + instance.id(), settings);
            }
        }
        return named;
    }

    /** The settings records, and the presentation functions from the start. They are not state, but may share some. */
    public Map<String, Object> sharedObjects() {
        Map<String, Object> shared = new LinkedHashMap<>();
        for (PluginInstance instance : plugins.instances()) {
            int number = 0;
            for (StartupRegistration each : instance.startup) {
                if (each.kind() == StartupRegistration.Kind.PRESENTATION) {
                    shared.put("presentation|" + instance.id() + "|" + each.name() + "|" + number++, each.callback());
                }
            }
            for (Record settings : instance.settingsRecords.values()) {
                shared.put("settings|" + instance.id() + "|" + instance.settingsChecksum() + "|" + number++, settings);
            }
        }
        return shared;
    }

    public void save(SaveWriter out) {
        out.<PluginInstance>sections("plugins", plugins.instances(), (entry, instance) -> {
            entry.text("name", instance.id());
            if (instance.plugin() instanceof SelfSaving own) {
                entry.section("state", own::saveState);
            } else if (!isOfSdk(instance.plugin())) {
                GraphWriter.of(entry).remade("plugin", instance.plugin());
            }
            entry.<StartupRegistration>sections("startup", savedAtStartup(instance), this::saveRegistration);
        });
        saveHooks(out, "startHooks", engine.startHooks());
        saveHooks(out, "endHooks", engine.endHooks());
        List<Class<?>> later = engine.services().services.keySet().stream()
                .filter(this::wasPublishedLater)
                .sorted(Comparator.comparing(Class::getName))
                .toList();
        out.<Class<?>>sections("services", later, (entry, type) -> {
            ServiceRegistry.PublishedService service =
                    requireNonNull(engine.services().services.get(type));
            entry.text("name", type.getName());
            entry.object("type", type);
            entry.text("plugin", service.publisher());
            entry.object("service", service.service());
        });
    }

    /** Finds each saved plugin among the running ones, and changes nothing. */
    public void match(SaveReader in) {
        Map<String, SaveReader> byId = new LinkedHashMap<>();
        in.sections("plugins").forEach(entry -> byId.put(entry.text("name"), entry));
        for (PluginInstance instance : plugins.instances()) {
            SaveReader entry = byId.remove(instance.id());
            if (entry != null) {
                saved.put(instance, entry);
            }
            if (instance.plugin() instanceof BackendUser user
                    && user.backendId().isPresent()
                    && (entry == null || !entry.has("state"))) {
                throw in.error("it has no state for plugin " + Data.of(instance.id()));
            }
        }
        byId.forEach((id, entry) -> {
            if (entry.has("plugin")) {
                throw in.error("it needs plugin " + Data.of(id) + ", which is not installed");
            }
            entry.sections("startup").forEach(this::drop);
        });
    }

    public void beginLoad() {
        forEachWithState(SavingPlugin.class, (plugin, state) -> {
            begun.push(plugin);
            plugin.beginLoad(state);
        });
    }

    /** Takes the running plugins, and what they have registered at the start, for the saved ones. */
    public void adopt() {
        saved.forEach((instance, entry) -> {
            if (entry.has("plugin")) {
                GraphReader.of(entry).adopt("plugin", instance.plugin());
            }
        });
        saved.forEach((instance, entry) -> {
            StartupMatcher matcher = new StartupMatcher(entry.sections("startup"), savedAtStartup(instance));
            matched.putAll(matcher.matched);
            matcher.removed.forEach(this::drop);
        });
        plugins.instances().forEach(instance -> instance.startup.forEach(this::adopt));
        dropped.forEach(entry -> scheduler.owners().drop(entry.object("handle", Object.class)));
    }

    public void loadOwnStates() {
        forEachWithState(SelfSaving.class, SelfSaving::loadState);
    }

    public void loadHooksAndServices(SaveReader in) {
        loadHooks(in.sections("startHooks"), engine.startHooks());
        loadHooks(in.sections("endHooks"), engine.endHooks());
        ServiceRegistry registry = engine.services();
        List.copyOf(registry.services.keySet()).stream()
                .filter(this::wasPublishedLater)
                .forEach(registry.services::remove);
        for (PluginInstance instance : plugins.instances()) {
            for (StartupRegistration each : instance.startup) {
                GraphReader entry = matched.get(each);
                if (entry != null && each.handle() instanceof Class<?> type) {
                    registry.services.put(
                            type, new ServiceRegistry.PublishedService(instance.id(), entry.object("callback", type)));
                }
            }
        }
        for (SaveReader entry : in.sections("services")) {
            Class<?> type = entry.object("type", Class.class);
            registry.services.putIfAbsent(
                    type, new ServiceRegistry.PublishedService(ownerOf(entry), entry.object("service", type)));
        }
    }

    public void finishLoad() {
        forEachWithState(SavingPlugin.class, SavingPlugin::finishLoad);
    }

    public void afterRestore() {
        plugins.entryPoints().forEach(plugin -> ContextLoader.run(plugin, Plugin::afterRestore));
    }

    public void commitLoad() {
        begun.forEach(SavingPlugin::commitLoad);
    }

    public void abortLoad() {
        begun.forEach(SavingPlugin::abortLoad);
    }

    /** The SDK's own hooks and services stay as they are in a load, and a window has more of them than a server. */
    private static List<StartupRegistration> savedAtStartup(PluginInstance instance) {
        return instance.startup.stream()
                .filter(each -> !isOfSdk(each.callback()) || each.isScheduled())
                .toList();
    }

    private void saveRegistration(SaveWriter out, StartupRegistration each) {
        out.constant("kind", each.kind());
        out.text("name", each.name());
        // An earlier load may have replaced the callback by one that has captured other values.
        Object current = switch (each.kind()) {
            case FUNCTION, TIMER -> scheduler.callbackOf(each.handle());
            case START_HOOK, END_HOOK -> ((FrameHooks) each.handle()).actionOf(each);
            case SERVICE ->
                engine.services().findService((Class<?>) each.handle()).orElse(null);
            case PRESENTATION -> null;
        };
        if (each.kind() != StartupRegistration.Kind.PRESENTATION) {
            GraphWriter.of(out).remade("callback", current != null ? current : each.callback());
            out.flag("active", current != null);
        }
        if (each.isScheduled()) {
            out.object("handle", each.handle());
        }
    }

    private void adopt(StartupRegistration each) {
        GraphReader entry = matched.get(each);
        if (entry != null) {
            if (entry.has("callback")) {
                entry.adopt("callback", each.callback());
            }
            if (each.isScheduled()) {
                entry.adopt("handle", each.handle());
            }
            if (each.spec() != null) {
                scheduler.useSpec((TickHandle) each.handle(), each.spec());
            }
        } else if (each.spec() != null) {
            scheduler.addNew((TickHandle) each.handle(), each.spec(), (TickFunction) each.callback());
        } else if (each.handle() instanceof TimerHandle timer) {
            scheduler.addNew(timer, (TimerFunction) each.callback());
        }
    }

    private void drop(SaveReader registration) {
        if (registration.has("handle")) {
            dropped.add(registration);
        }
    }

    private static void saveHooks(SaveWriter out, String name, FrameHooks hooks) {
        List<FrameHooks.Hook> later = Stream.of(hooks.hooks)
                .filter(hook -> hook.startup() == null && !isOfSdk(hook.action()))
                .toList();
        out.<FrameHooks.Hook>sections(name, later, (entry, hook) -> {
            entry.text("plugin", hook.pluginId());
            entry.object("hook", hook.action());
        });
    }

    private void loadHooks(List<SaveReader> later, FrameHooks hooks) {
        List<FrameHooks.Hook> loaded = new ArrayList<>();
        for (PluginInstance instance : plugins.instances()) {
            for (StartupRegistration each : instance.startup) {
                GraphReader entry = matched.get(each);
                if (each.handle() == hooks && (entry == null || entry.flag("active"))) {
                    Runnable action =
                            entry == null ? (Runnable) each.callback() : entry.object("callback", Runnable.class);
                    loaded.add(hooks.newHook(instance.id(), action, each));
                }
            }
        }
        Stream.of(hooks.hooks)
                .filter(hook -> hook.startup() == null && isOfSdk(hook.action()))
                .forEach(loaded::add);
        later.forEach(entry -> loaded.add(hooks.newHook(ownerOf(entry), entry.object("hook", Runnable.class), null)));
        hooks.hooks = loaded.toArray(new FrameHooks.Hook[0]);
    }

    private boolean wasPublishedLater(Class<?> type) {
        return !isOfSdk(requireNonNull(engine.services().services.get(type)).service())
                && plugins.instances().stream()
                        .flatMap(instance -> instance.startup.stream())
                        .noneMatch(each -> each.handle() == type);
    }

    private String ownerOf(SaveReader entry) {
        String id = entry.text("plugin");
        if (!plugins.contains(id)) {
            throw entry.error("it needs plugin " + Data.of(id) + ", which is not installed");
        }
        return id;
    }

    private <T> void forEachWithState(Class<T> type, BiConsumer<T, SaveReader> action) {
        saved.forEach((instance, entry) -> {
            if (type.isInstance(instance.plugin()) && entry.has("state")) {
                action.accept(type.cast(instance.plugin()), entry.section("state"));
            }
        });
    }

    private static boolean isOfSdk(Object value) {
        return StateClasses.isSdk(value.getClass());
    }
}
