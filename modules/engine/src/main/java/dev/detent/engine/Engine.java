package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.monitor.FrameMeter;
import dev.detent.engine.monitor.JmxRegistration;
import dev.detent.engine.plugins.EngineSystems;
import dev.detent.engine.plugins.FrameHooks;
import dev.detent.engine.plugins.InstalledPlugins;
import dev.detent.engine.plugins.PluginReloader;
import dev.detent.engine.plugins.PluginStartup;
import dev.detent.engine.plugins.ServiceRegistry;
import dev.detent.json.HeapCheck;
import dev.detent.plugin.Data;
import dev.detent.plugin.FoundPlugin;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.RunControl;
import dev.detent.plugin.Services;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.scene.Scene;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickLevels;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.scheduler.RunningCall;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.tick.scheduler.WorkerPool;
import dev.detent.tick.scheduler.host.ClassPathBridge;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.world.ComponentType;
import dev.detent.world.DebugDraw;
import dev.detent.world.DebugView;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.World;
import dev.detent.world.runtime.DebugDrawBuffer;
import dev.detent.world.runtime.WorldHost;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One running scene, with its own scheduler, world and plugin instances. The thread that builds it is its game thread,
 * and must make every call unless a method says otherwise.
 */
public final class Engine implements Services, AutoCloseable {
    private static final String LOGGER = "dev.detent.engine";

    private final PluginCatalog catalog;
    private final TickScheduler scheduler;
    private final CurrentFrame frame;
    private final FrameHooks startHooks;
    private final FrameHooks endHooks;
    private final Runnable frameStart = this::loadLevelsAndRunHooks;
    private final ServiceRegistry services = new ServiceRegistry();
    private final InstalledPlugins plugins;
    private final WorldHost world;
    private final PluginReloader reloader;
    private final @Nullable Consumer<Reload> onReload;
    private final DebugDrawBuffer debug;
    private final FrameMeter meter;
    private final JmxRegistration jmx;
    private OptionalInt exitCode = OptionalInt.empty();
    private boolean inFrame;
    private boolean closed;

    private Engine(Builder builder, Scene scene) {
        Data settings = builder.settings.applyTo(scene.pluginSettings());
        catalog = new PluginCatalog(builder.pluginPaths, builder.plugins, builder.choice);
        Consumer<String> warnings = builder.warnings();
        scheduler = builder.scheduler.onWarning(warnings).build();
        frame = scheduler.shareFrameWithEngine();
        startHooks = new FrameHooks("frame start hook", frame);
        endHooks = new FrameHooks("frame end hook", frame);
        world = new WorldHost(
                scheduler.registryForWorld(), scheduler.timers(), scheduler, scheduler, services, scene.seed());
        EngineSystems systems = new EngineSystems(scheduler, scene, world, services, startHooks, endHooks, warnings);
        plugins = new InstalledPlugins(catalog, systems, settings, builder.providers);
        reloader = new PluginReloader(catalog, plugins, systems);
        onReload = builder.onReload;
        debug = new DebugDrawBuffer(scheduler, warnings);
        meter = new FrameMeter(builder.name);
        jmx = new JmxRegistration(builder.name, meter);
    }

    /** Starts describing an engine. */
    public static Builder builder() {
        ClassPathBridge.open(World.class, "dev.detent.world.runtime.ClassPathAccess");
        return new Builder();
    }

    /**
     * Runs one frame. The frame runs to its end whatever throws, and the engine stays usable. Only a heap too full to
     * go on abandons the frame, with an {@link OutOfMemoryError}; after that the engine can only be closed.
     *
     * @throws TickFailedException if a function, timer, hook or component threw, unless {@link Builder#keepGoing}
     */
    public void runFrame(long deltaNanos) {
        requireBetweenFrames("runFrame");
        if (deltaNanos < 0) {
            throw new IllegalArgumentException("A frame's delta cannot be negative, but is " + deltaNanos + ".");
        }
        frame.open();
        reloadChangedPlugins();
        inFrame = true;
        meter.frameStarted();
        try {
            debug.clear();
            world.frameOpened();
            try {
                scheduler.startFrame(deltaNanos, frameStart);
                runWorldStep("world: frame start", WorldHost::frameStarted);
                scheduler.runGroup(TickGroup.END_PHYSICS);
                runWorldStep("world: publishing poses", WorldHost::physicsEnded);
                scheduler.endFrame();
            } finally {
                endDestroyedActors();
            }
            endHooks.run();
        } finally {
            inFrame = false;
            meter.frameEnded(frame.number(), deltaNanos, scheduler.tickCount(), world.actorCount());
            reloader.closeUnloaded();
            frame.close();
        }
        frame.throwFailures();
    }

    /** Runs frames at an exact rate, as fast as it can. It stops early once gameplay has asked to quit. */
    public void runFrames(int count, int hertz) {
        if (count < 0 || hertz < 1) {
            throw new IllegalArgumentException("Cannot run " + count + " frames at " + hertz + " Hz.");
        }
        for (int i = 0; i < count && exitCode.isEmpty(); i++) {
            runFrame(TickScheduler.fixedDeltaNanos(frame.number() + 1, hertz));
        }
    }

    /**
     * Reloads each outside plugin whose files have changed, with its dependents, and installs any new one. Call it
     * between frames; {@link Builder#watchPlugins} does so by itself.
     *
     * @return the outcome of each attempt; the list is empty if no file has changed since the last call
     */
    public List<Reload> reloadPlugins() {
        requireBetweenFrames("reloadPlugins");
        inFrame = true;
        try {
            return reloader.reloadChanged().stream().map(Reload::new).toList();
        } finally {
            inFrame = false;
        }
    }

    /** The actors and levels. */
    public World world() {
        return world.world();
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        return services.findService(type);
    }

    /** How many frames have started. */
    public long frameCount() {
        return frame.number();
    }

    /** How long the last frame took, without any reload of plugins before it; 0 before the first. */
    public long lastFrameNanos() {
        return meter.lastFrameNanos();
    }

    /** How many times a tick function has been called. */
    public long tickCount() {
        return scheduler.tickCount();
    }

    /** Frame times, overruns and counts. Any thread may call this, also during a frame and after closing. */
    public EngineStatistics statistics() {
        return new EngineStatistics(meter.totals());
    }

    /**
     * Publishes {@link #statistics} through JMX as {@code dev.detent:type=Engine,name=NAME} until the engine closes.
     * Any thread may call this. The first call in a JVM starts the platform MBean server, which takes as long as many
     * frames.
     *
     * @return false if the runtime lacks the module {@code java.management}, or the engine has closed
     * @throws IllegalStateException if another engine is registered under the same {@linkplain Builder#name name}
     */
    public boolean registerMBean() {
        return jmx.register();
    }

    /** The code that gameplay gave to {@link RunControl#quit}, if it has asked to quit. */
    public OptionalInt exitCode() {
        return exitCode;
    }

    /** Where every tick function runs, and why. Plugins get the same from {@link TickControl#plan}. */
    public TickPlan plan() {
        return scheduler.plan();
    }

    /** A copy of the simulated state, between frames. */
    public WorldState state() {
        requireBetweenFrames("state");
        return new WorldState(frame.number(), world());
    }

    /** The hash of {@link #state}, without the memory that a copy takes. */
    public String stateHash() {
        requireBetweenFrames("stateHash");
        return StateFileWriter.hashLiving(world.actors());
    }

    /**
     * Writes what {@link WorldState#writeJson} would, without the memory that a copy takes. The stream stays open.
     *
     * @return the state's hash
     */
    public String writeState(OutputStream out) throws IOException {
        requireBetweenFrames("writeState");
        return StateFileWriter.writeLiving(out, frame.number(), world.actors());
    }

    /** How many actors are alive. */
    public int actorCount() {
        return world.actorCount();
    }

    /**
     * The frame hook, functions and timers that are running now: for finding what holds up a frame. Any thread may call
     * this. It takes no lock, so it is exact only for calls that last longer than it does.
     */
    public List<RunningCall> runningCalls() {
        RunningCall hook = startHooks.runningCall();
        if (hook == null) {
            hook = endHooks.runningCall();
        }
        return hook != null ? List.of(hook) : scheduler.runningCalls();
    }

    /**
     * The name of the first tick function that threw {@link OutOfMemoryError} in the latest frame. It is known even if
     * the heap was too full for a {@link TickFailedException}. Any thread may call this.
     */
    public Optional<String> outOfMemoryIn() {
        return scheduler.outOfMemoryIn();
    }

    /** Ends the actors, stops the plugins and frees the workers. All of that is done, also when something throws. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        requireBetweenFrames("close");
        closed = true;
        // Resources close in reverse order, each whether or not the one before it threw.
        try (jmx;
                catalog;
                reloader;
                scheduler;
                plugins) {
            world.close();
        }
    }

    private void start(Scene scene, Builder builder) {
        services.publish(World.class, world());
        services.publish(Input.class, world.input());
        services.publish(InputFeed.class, world.inputFeed());
        services.publish(TickControl.class, scheduler);
        services.publish(TickLevels.class, scheduler);
        services.publish(DebugDraw.class, debug);
        services.publish(DebugView.class, debug);
        services.publish(RunControl.class, this::quit);
        new PluginStartup(catalog, plugins, builder.warnings(), builder.onBrokenPlugin).installAll();
        scene.start(
                world, plugins.providers(ComponentType.class), services, builder.warnings(), catalog.hasLeftOutAny());
        if (onReload != null) {
            reloader.watch();
        }
    }

    private void reloadChangedPlugins() {
        if (onReload != null && reloader.takeChange()) {
            long start = frame.probe().now();
            reloadPlugins().forEach(onReload);
            frame.probe().step("reloading plugins", "", start, 0);
        }
    }

    private void loadLevelsAndRunHooks() {
        if (world.isLoading()) {
            try {
                runWorldStep("world: loading levels", WorldHost::continueLoading);
            } catch (RuntimeException | Error e) {
                frame.addFailure("Level.load", "", e);
            }
        }
        startHooks.run();
    }

    private void runWorldStep(String spanName, Consumer<WorldHost> step) {
        long start = frame.probe().now();
        step.accept(world);
        frame.probe().step(spanName, "", start, 0);
    }

    private void endDestroyedActors() {
        long start = frame.probe().now();
        try {
            world.frameEnded();
        } catch (RuntimeException | Error e) {
            frame.addFailure("Component.end", "", e);
            frame.notifyListener();
        }
        frame.probe().step("world: frame end", "", start, 0);
    }

    private void quit(int code) {
        if (code < 0 || code > 255) {
            throw new IllegalArgumentException("An exit code must be from 0 to 255, but is " + code + ".");
        }
        scheduler.requireGameThread("RunControl.quit");
        if (exitCode.isEmpty()) {
            exitCode = OptionalInt.of(code);
        }
    }

    private void requireBetweenFrames(String call) {
        if (closed) {
            throw new IllegalStateException("Cannot call Engine." + call + ": the engine is closed.");
        }
        if (!scheduler.isGameThread() || inFrame) {
            throw new IllegalStateException(
                    "Engine." + call + " must be called between frames, on the thread that built the engine.");
        }
    }

    /** Describes an engine. For one thread at a time. */
    public static final class Builder {
        private static final String DEFAULT_NAME = "engine";

        private final TickScheduler.Builder scheduler = TickScheduler.builder();
        private final List<Path> pluginPaths = new ArrayList<>();
        private final Map<String, Plugin> plugins = new LinkedHashMap<>();
        private final Map<Class<?>, List<Object>> providers = new HashMap<>();
        private final SettingOverrides settings = new SettingOverrides();
        private Predicate<FoundPlugin> choice = plugin -> true;
        private Supplier<Scene> scene = Scene::empty;
        private Location scenePlace = Location.nowhere();
        private String name = DEFAULT_NAME;
        private @Nullable Consumer<String> onWarning;
        private @Nullable BiConsumer<String, RuntimeException> onBrokenPlugin;
        private @Nullable Consumer<Reload> onReload;

        private Builder() {}

        /** Names the engine in JMX, in JFR events and in its log. The default is {@code engine}. */
        public Builder name(String name) {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("An engine's name cannot be empty.");
            }
            this.name = name;
            return this;
        }

        /** Runs a scene file. Without one, the world starts empty. */
        public Builder scene(Path file) {
            requireNonNull(file, "file");
            scene = () -> Scene.read(file);
            scenePlace = Location.of(file);
            return this;
        }

        /**
         * Runs a scene given as text, as if it were in the file {@code asIfAt}. Paths in the scene are relative to that
         * file, and errors name it.
         */
        public Builder sceneText(String json, Path asIfAt) {
            requireNonNull(json, "json");
            requireNonNull(asIfAt, "asIfAt");
            scene = () -> Scene.parse(json, asIfAt);
            scenePlace = Location.of(asIfAt);
            return this;
        }

        /** Sets the number of worker threads; 0 runs everything on the game thread. */
        public Builder workers(int count) {
            scheduler.workers(count);
            return this;
        }

        /** Uses the threads of a pool instead of its own. Closing the engine leaves the pool open. */
        public Builder workers(WorkerPool shared) {
            scheduler.workers(shared);
            return this;
        }

        /** Tells a profiler where the time of each frame goes. That changes no order and no result. */
        public Builder profiler(TickProfiler listener) {
            scheduler.profiler(listener);
            return this;
        }

        /** Adds a plugin as an object. It installs after all other plugins, except those that require it. */
        public Builder plugin(String id, Plugin plugin) {
            if (id.isEmpty() || plugins.putIfAbsent(id, requireNonNull(plugin, "plugin")) != null) {
                throw new IllegalArgumentException("A plugin needs an id of its own, but got \"" + id + "\".");
            }
            return this;
        }

        /**
         * Chooses among the plugins on the program's module path or class path. One that is not wanted is left out,
         * unless a plugin that stays requires it.
         */
        public Builder choosePlugins(Predicate<FoundPlugin> wanted) {
            choice = requireNonNull(wanted, "wanted");
            return this;
        }

        /** Adds outside plugins: a jar, a folder of plugins, or a folder of compiled classes. */
        public Builder pluginPath(Path path) {
            pluginPaths.add(requireNonNull(path, "path"));
            return this;
        }

        /** Adds a backend, an asset loader or a component type as an object, beside those that plugins provide. */
        public <T> Builder provider(Class<T> type, T provider) {
            requireNonNull(type, "type");
            requireNonNull(provider, "provider");
            providers.computeIfAbsent(type, key -> new ArrayList<>()).add(provider);
            return this;
        }

        /** Overrides one of a plugin's settings. Errors about it point to the value's location. */
        public Builder setting(String pluginId, String key, Data value) {
            settings.set(pluginId, key, value);
            return this;
        }

        /** Overrides a setting with text that a user typed: JSON if it reads as that, and otherwise a string. */
        public Builder settingText(String pluginId, String key, String text, Location source) {
            return setting(pluginId, key, SettingOverrides.parse(text, source));
        }

        /** Shuffles the tick functions whose order is not promised, to reveal a missing prerequisite. */
        public Builder shuffle(long seed) {
            scheduler.shuffle(seed);
            return this;
        }

        /**
         * Holds game-thread functions to their {@link TickAccess} declarations too, so that an undeclared access
         * through the SDK throws. Parallel functions are always checked. It is slower: for tests.
         */
        public Builder checkAccess(boolean check) {
            scheduler.checkAccess(check);
            return this;
        }

        /** Shows each tick's context to an observer just before the call, on its thread. It is slow: for tests. */
        public Builder onTick(Consumer<TickContext> observer) {
            scheduler.onTick(observer);
            return this;
        }

        /** Makes it a dedicated server, which does not run the functions that are marked {@code notOnServers}. */
        public Builder dedicatedServer(boolean server) {
            scheduler.dedicatedServer(server);
            return this;
        }

        /** Disables a function or hook that throws and reports it here, so that {@link #runFrame} does not throw. */
        public Builder keepGoing(Consumer<TickFailedException> report) {
            scheduler.keepGoing(requireNonNull(report, "report"));
            return this;
        }

        /**
         * Starts without a plugin that is unusable or fails to install, and without those that require it. The scene's
         * components of unknown types then do nothing.
         *
         * @param report takes each such plugin's id and failure; the id is empty if the file could not be read
         */
        public Builder skipBrokenPlugins(BiConsumer<String, RuntimeException> report) {
            onBrokenPlugin = requireNonNull(report, "report");
            return this;
        }

        /** Reloads outside plugins just before a frame when their files have changed, and reports each attempt. */
        public Builder watchPlugins(Consumer<Reload> report) {
            onReload = requireNonNull(report, "report");
            return this;
        }

        /** Takes the warnings, on any thread. By default they go to {@link System.Logger}. */
        public Builder onWarning(Consumer<String> listener) {
            onWarning = requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Reads the scene, installs the plugins and creates the actors. If that fails, nothing is left running.
         *
         * @throws InputException if the scene, a setting or a plugin's jar is wrong, or the scene does not fit the heap
         */
        public Engine build() {
            try {
                return assemble();
            } catch (OutOfMemoryError e) {
                throw HeapCheck.tooSmallFor(scenePlace, e);
            }
        }

        private Engine assemble() {
            Scene read = scene.get();
            Engine engine = new Engine(this, read);
            try {
                engine.start(read, this);
                return engine;
            } catch (RuntimeException | Error e) {
                try {
                    engine.close();
                } catch (RuntimeException | Error closing) {
                    // A full heap throws the same instance again, and an exception cannot suppress itself.
                    if (closing != e) {
                        e.addSuppressed(closing);
                    }
                }
                throw e;
            }
        }

        private Consumer<String> warnings() {
            String prefix = name.equals(DEFAULT_NAME) ? "" : name + ": ";
            return onWarning != null
                    ? onWarning
                    : message -> System.getLogger(LOGGER).log(System.Logger.Level.WARNING, prefix + message);
        }
    }
}
