package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.declarations.PluginDeclarations;
import dev.detent.engine.monitor.FrameMeter;
import dev.detent.engine.monitor.JmxRegistration;
import dev.detent.engine.pacing.FrameBacklog;
import dev.detent.engine.plugins.EngineSystems;
import dev.detent.engine.plugins.FrameHooks;
import dev.detent.engine.plugins.InstalledPlugins;
import dev.detent.engine.plugins.PluginReloader;
import dev.detent.engine.plugins.PluginStartup;
import dev.detent.engine.plugins.ServiceRegistry;
import dev.detent.engine.presentation.Presenter;
import dev.detent.engine.replay.RunOptions;
import dev.detent.engine.replay.RunReplayer;
import dev.detent.engine.replay.RunSetup;
import dev.detent.engine.saves.RewindPoints;
import dev.detent.engine.saves.RunSaver;
import dev.detent.engine.saves.SaveService;
import dev.detent.engine.state.EngineRewinder;
import dev.detent.engine.state.EngineSaver;
import dev.detent.engine.state.EngineState;
import dev.detent.engine.user.BindingFiles;
import dev.detent.engine.user.UserFolder;
import dev.detent.json.HeapCheck;
import dev.detent.plugin.Data;
import dev.detent.plugin.FoundPlugin;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.plugin.Plugin;
import dev.detent.plugin.RunControl;
import dev.detent.plugin.Services;
import dev.detent.plugin.host.PluginCatalog;
import dev.detent.plugin.host.load.LoadedPlugin;
import dev.detent.scene.Scene;
import dev.detent.state.lambda.LambdaClasses;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickLevels;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.FrameCheck;
import dev.detent.tick.api.state.SceneFolder;
import dev.detent.tick.api.workers.ParallelLoop;
import dev.detent.tick.scheduler.RunningCall;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.tick.scheduler.WorkerPool;
import dev.detent.tick.scheduler.host.ClassPathBridge;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.world.ActionFeed;
import dev.detent.world.Actions;
import dev.detent.world.Bindings;
import dev.detent.world.ComponentTypes;
import dev.detent.world.DebugDraw;
import dev.detent.world.DebugView;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.Presentation;
import dev.detent.world.Saves;
import dev.detent.world.World;
import dev.detent.world.display.Display;
import dev.detent.world.display.ScreenFeed;
import dev.detent.world.runtime.DebugDrawBuffer;
import dev.detent.world.runtime.WorldHost;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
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

    private static final double MAX_SPEED = 1000;

    private final PluginCatalog catalog;
    private final TickScheduler scheduler;
    private final CurrentFrame frame;
    private final FrameHooks startHooks;
    private final FrameHooks endHooks;
    private final ServiceRegistry services = new ServiceRegistry();
    private final InstalledPlugins plugins;
    private final WorldHost world;
    private final Presenter presenter;
    private final PluginReloader reloader;
    private final @Nullable Consumer<Reload> onReload;
    private final DebugDrawBuffer debug;
    private final FrameMeter meter;
    private final JmxRegistration jmx;
    private final RunOptions options;
    private final EngineState allState;
    private final EngineRewinder rewinder;
    private final RewindPoints rewindPoints;
    private final RunSaver saver;
    private final SaveService saves;
    private final RunRewinder runRewinder;
    private final ExitRequest exit;
    private final Consumer<String> warnings;
    private final FrameJournal journal;
    private final FrameRunner runner;
    private final RealTimeLoop realTime;
    private final Consumer<Engine> onFrame;

    /** Null unless it records or replays. */
    private final @Nullable RunSetup setup;

    private @Nullable ReplayTimeline timeline;
    private boolean inFrame;
    private boolean closed;

    private Engine(Builder builder, Scene scene) {
        options = builder.options(scene);
        Data settings = builder.allSettings().applyTo(scene.pluginSettings());
        catalog = new PluginCatalog(builder.pluginPaths, builder.plugins, builder.choice, builder.sharedPlugins);
        warnings = builder.warnings();
        scheduler = builder.newScheduler(options, warnings);
        frame = scheduler.shareFrameWithEngine();
        CallerCheck callers = scheduler.registryForWorld().callers();
        startHooks = new FrameHooks("frame start hook", frame, callers);
        endHooks = new FrameHooks("frame end hook", frame, callers);
        world = new WorldHost(
                scheduler.registryForWorld(), scheduler.timers(), scheduler, scheduler, services, scene.seed());
        TickScheduler.Builder presentations = scheduler.presenterForEngine();
        if (builder.observesTicks) {
            presentations.onTick(tick -> callers.noteCall(tick.self()));
        }
        presenter = new Presenter(scheduler, frame, world, presentations, options.dedicatedServer());
        EngineSystems systems = new EngineSystems(
                scheduler,
                scene,
                world,
                presenter,
                services,
                startHooks,
                endHooks,
                warnings,
                options.dedicatedServer());
        plugins = new InstalledPlugins(catalog, systems, settings, builder.providers, builder.onDeclarations);
        reloader = new PluginReloader(catalog, plugins, systems);
        onReload = builder.onReload;
        onFrame = builder.onFrame;
        debug = new DebugDrawBuffer(scheduler, warnings);
        meter = new FrameMeter(builder.name);
        jmx = new JmxRegistration(builder.name, meter);
        rewinder = new EngineRewinder(systems, plugins);
        rewindPoints = new RewindPoints(rewinder, scheduler);
        saver = new RunSaver(
                new EngineSaver(
                        systems, plugins, catalog, rewinder, builder.scenePlace, List.copyOf(builder.gameClasses)),
                rewindPoints,
                this::playedFrames);
        saves = new SaveService(callers, frame, saver, rewindPoints, warnings, this::journal);
        allState = new EngineState(systems, plugins, catalog, rewindPoints, saves::jumps);
        Recording replay = builder.replay;
        setup = replay == null && builder.recordTo == null
                ? null
                : RunSetup.of(scene, builder.sceneName(), catalog, options);
        RunReplayer replayer = replay == null ? null : new RunReplayer(replay.run, requireNonNull(setup), warnings);
        journal = new FrameJournal(world.input(), plugins, allState, replayer);
        exit = new ExitRequest(scheduler, frame, saves);
        runRewinder = new RunRewinder(rewinder, saver, saves, journal, exit);
        runner = new FrameRunner(systems, frame, debug, meter, journal, saves, builder.onMismatch);
        FrameBacklog backlog = new FrameBacklog(builder.maxCatchUp, warnings);
        realTime = new RealTimeLoop(options, journal, runner, frame, world, backlog, this::simulate, this::hasEnded);
    }

    /** Starts describing an engine. */
    public static Builder builder() {
        ClassPathBridge.open(World.class, "dev.detent.world.runtime.ClassPathAccess");
        // An IDE may put the test kit on the class path, which no export in a descriptor can name.
        Engine.class
                .getModule()
                .addExports(
                        "dev.detent.engine.verify",
                        requireNonNull(Engine.class.getClassLoader()).getUnnamedModule());
        return new Builder()
                .gameClasses(StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .getCallerClass());
    }

    /**
     * Runs one frame, and then a presentation that shows it. The frame runs to its end whatever throws, and the engine
     * stays usable. Only a heap too full to go on abandons the frame, with an {@link OutOfMemoryError}; after that the
     * engine can only be closed. In a replay, the frame gets the recorded delta instead.
     *
     * @throws TickFailedException if a function, timer, hook or component threw, unless {@link Builder#keepGoing}
     * @throws ReplayMismatchException if this is the first frame of a replay that differs from the recording
     * @throws IllegalStateException if a replay has no more frames
     */
    public void runFrame(long deltaNanos) {
        requireBetweenFrames("runFrame");
        requireNotNegative(deltaNanos);
        if (journal.isReplayOver()) {
            throw new IllegalStateException("The recording has no frame after frame " + playedFrames() + ".");
        }
        long delta = journal.deltaOr(deltaNanos, frame.number() + 1);
        presenter.pollEvents();
        try {
            simulate(delta);
            present(delta, 1, 1);
        } finally {
            runner.close();
        }
        runner.throwFailures();
    }

    /**
     * Runs frames at an exact rate, as fast as it can. It stops early once the run {@linkplain #hasEnded has ended}.
     */
    public void runFrames(int count, int hertz) {
        if (count < 0 || hertz < 1) {
            throw new IllegalArgumentException("Cannot run " + count + " frames at " + hertz + " Hz.");
        }
        for (int i = 0; i < count && !hasEnded(); i++) {
            runFrame(TickScheduler.fixedDeltaNanos(frame.number() + 1, hertz));
        }
    }

    /**
     * Lets some real time pass: runs the frames that are now due at the {@link #rate}, which may be none, and then one
     * presentation that blends the last two. Call it once for each picture. It throws as {@link #runFrame} does.
     *
     * @param elapsedNanos the real time since the last call; what is over {@link Builder#maxCatchUp} is dropped
     * @return the number of frames that it ran
     */
    public int advance(long elapsedNanos) {
        return advance(elapsedNanos, Long.MAX_VALUE);
    }

    /**
     * Like {@link #advance(long)}, but it stops at a number of {@link #playedFrames}, and shows that frame unblended.
     */
    public int advance(long elapsedNanos, long lastFrame) {
        requireBetweenFrames("advance");
        requireNotNegative(elapsedNanos);
        presenter.pollEvents();
        long first = playedFrames();
        try {
            float blend = realTime.runDueFrames(elapsedNanos, lastFrame);
            present(elapsedNanos, blend, realTime.speed());
        } finally {
            runner.close();
        }
        runner.throwFailures();
        return (int) (playedFrames() - first);
    }

    /**
     * Plays in real time until the run {@linkplain #hasEnded has ended}, as {@code detent run --window} does. It calls
     * {@link #advance(long)} as often as the window's display allows. With no window, it calls it at the rate, and at
     * least 60 times a second.
     */
    public void run() {
        requireBetweenFrames("run");
        realTime.run(this::advance);
    }

    /**
     * Runs the rest of a replay as fast as it can. It throws as {@link #runFrame} does.
     *
     * @throws IllegalStateException if the engine was built with no recording to {@linkplain Builder#replay replay}
     */
    public void replayToEnd() {
        requireReplay();
        while (!hasEnded()) {
            runFrame(0);
        }
    }

    /**
     * Lets a replay go back and jump. From the first call on, the engine keeps snapshots for that, so make it before
     * the first frame that you may want to return to.
     *
     * @throws IllegalStateException if the engine was built with no recording to {@linkplain Builder#replay replay}
     */
    public ReplayTimeline timeline() {
        requireBetweenFrames("timeline");
        requireReplay();
        if (timeline == null) {
            timeline = new ReplayTimeline(this, journal.lastRecordedFrame());
        }
        return timeline;
    }

    /**
     * Sets how fast {@link #advance(long)} plays, from 0 to 1,000. At 0 it runs no frames, and only presents. Unlike a
     * pause or a dilation, this is not part of the game: at a fixed rate, the frames stay the same.
     */
    public void setSpeed(double factor) {
        if (!(factor >= 0 && factor <= MAX_SPEED)) {
            throw new IllegalArgumentException("A speed must be from 0 to 1,000, but is " + factor + ".");
        }
        scheduler.requireGameThread("Engine.setSpeed");
        realTime.setSpeed(factor);
    }

    /**
     * The frames in a second; empty for the rate {@code "display"}, at which {@link #advance(long)} runs one frame as
     * long as the elapsed time.
     */
    public OptionalInt rate() {
        return options.rate();
    }

    /** Whether its frames come from a recording. */
    public boolean isReplay() {
        return journal.isReplay();
    }

    /** Whether gameplay has asked to quit, or a replay has run its last frame. */
    public boolean hasEnded() {
        return exit.code().isPresent() || journal.isReplayOver();
    }

    /** The real time that {@link #advance(long)} has dropped so far, because frames or drawing were too slow. */
    public long droppedNanos() {
        return realTime.droppedNanos();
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
            List<Reload> reloads =
                    reloader.reloadChanged().stream().map(Reload::new).toList();
            if (!reloads.isEmpty()) {
                allState.forgetClasses();
                rewinder.forgetClasses();
                rewindPoints.clear();
                if (timeline != null) {
                    timeline.clear();
                }
                journal.noteGap("plugins were reloaded before frame " + (playedFrames() + 1));
                presenter.setDisplay(services.findService(Display.class).orElse(null));
            }
            return reloads;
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

    /** The game's number of the latest frame: how many have started, unless a rewind or a load has changed it. */
    public long frameCount() {
        return frame.number();
    }

    /**
     * How many frames have been played, which is how a recording counts. Unlike {@link #frameCount}, it goes on rising
     * when gameplay asks {@link Saves} for a rewind or a load. {@link #restore} and {@link #load} set it to what it
     * was.
     */
    public long playedFrames() {
        return journal.playedFrames();
    }

    /**
     * How long the last frame took, without any reload of plugins before it or the presentation after it; 0 before the
     * first.
     */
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
        return exit.code();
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
     * Sixteen hex digits that cover all the simulation's state: unlike {@link #stateHash}, also clocks, timers, random
     * streams and every field of the game's components, plugins and services that is not {@code transient}. It can
     * differ between releases.
     */
    public String digest() {
        requireBetweenFrames("digest");
        return allState.digest().toString();
    }

    /**
     * Copies all the state that the {@link #digest} covers, between frames. That changes nothing in the run.
     *
     * @throws IllegalStateException if a field holds something that cannot be copied, the heap has no room, or the
     *     physics backend cannot restore exactly; the message gives the remedy
     */
    public GameSnapshot snapshot() {
        return snapshot(runRewinder.newSnapshot());
    }

    /** Takes a snapshot into an earlier one, which saves its memory from becoming garbage, and returns that. */
    public GameSnapshot snapshot(GameSnapshot reused) {
        requireBetweenFrames("snapshot");
        return runRewinder.capture(reused);
    }

    /**
     * Goes back, or forward, to a snapshot of this engine. With the same input, the run then goes on exactly as it did
     * from there. Actors, components and handles from that moment work again, and any others count as destroyed. In a
     * window, the controls stay as the players hold them.
     * A replay and random input go on from the snapshot's place, and a recording becomes incomplete.
     *
     * @throws IllegalArgumentException if plugins have been reloaded since it was taken
     */
    public void restore(GameSnapshot snapshot) {
        requireBetweenFrames("restore");
        inFrame = true;
        try {
            runRewinder.restore(snapshot);
            debug.clear();
            presenter.updateCosmeticActors();
        } finally {
            inFrame = false;
        }
    }

    /** Captures a save with no label; see {@link #save(String)}. */
    public SavedGame save() {
        return save("");
    }

    /**
     * Captures all the state that the {@link #digest} covers, between frames, in a form that another process or a later
     * build can load. That changes nothing in the run.
     *
     * @param label any text of at most 1,000 characters, for a list of saves to show
     * @throws IllegalStateException if some state cannot be saved; the message has the class, the field and the remedy
     */
    public SavedGame save(String label) {
        requireBetweenFrames("save");
        return new SavedGame(saver.save(label), Location.nowhere());
    }

    /**
     * Replaces the game by a saved one of the same scene, between frames. With the same input, the run then goes on
     * exactly as the saved one did. The plugins stay, and get the saved fields. Every actor and component is a new
     * object, so look them up again. In a window, the controls stay as the players hold them.
     * A replay and random input go on from the save's place, and a recording becomes incomplete.
     *
     * @throws InputException if the save does not suit this game; the game is then as it was
     * @throws IllegalStateException if the running game has state that no {@linkplain #snapshot() snapshot} can copy
     */
    public void load(SavedGame saved) {
        requireBetweenFrames("load");
        load(saved, journal.hasPlayers());
    }

    private void load(SavedGame saved, boolean keepsControls) {
        inFrame = true;
        try {
            runRewinder.load(saved, keepsControls);
            debug.clear();
            showLoadedCosmetics();
        } finally {
            inFrame = false;
        }
    }

    /**
     * What the SDK's own tools compare runs with. This is not API: no other module can use the result.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public EngineState stateForComparing() {
        return allState;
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
        if (hook != null) {
            return List.of(hook);
        }
        List<RunningCall> calls = scheduler.runningCalls();
        return calls.isEmpty() ? presenter.runningCalls() : calls;
    }

    /**
     * The name of the first tick function that threw {@link OutOfMemoryError} in the latest frame. It is known even if
     * the heap was too full for a {@link TickFailedException}. Any thread may call this.
     */
    public Optional<String> outOfMemoryIn() {
        Optional<String> function = scheduler.outOfMemoryIn();
        return function.isPresent() ? function : presenter.scheduler().outOfMemoryIn();
    }

    /**
     * Ends any recording and the actors, stops the plugins and frees the workers. All of that is done, also when
     * something throws.
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        requireBetweenFrames("close");
        closed = true;
        // Resources close in reverse order, each whether or not the one before it threw.
        TickScheduler presentations = presenter.scheduler();
        try (jmx;
                catalog;
                reloader;
                scheduler;
                presentations;
                plugins;
                world;
                saves;
                journal) {
            presenter.close();
        }
    }

    private void start(Scene scene, Builder builder, @Nullable SavedGame saved) {
        services.publish(World.class, world());
        services.publish(Input.class, world.input().input());
        services.publish(InputFeed.class, world.input());
        services.publish(ScreenFeed.class, world.input());
        services.publish(Actions.class, world.actions());
        services.publish(ActionFeed.class, world.actions());
        services.publish(Bindings.class, world.actions().bindings());
        services.publish(Presentation.class, presenter);
        services.publish(ComponentTypes.class, plugins.componentTypesService());
        services.publish(TickControl.class, scheduler);
        services.publish(TickLevels.class, scheduler);
        services.publish(ParallelLoop.class, scheduler.parallelLoopForEngine());
        services.publish(DebugDraw.class, debug);
        services.publish(DebugView.class, debug);
        services.publish(RunControl.class, exit);
        services.publish(Saves.class, saves);
        services.publish(SceneFolder.class, new SceneFolder(scene.folder(), scene.hasFile()));
        CallerCheck callers = scheduler.registryForWorld().callers();
        services.publish(
                FrameCheck.class,
                () -> callers.anyThreadContext() != null || (callers.isGameThread() && frame.isSimulating()));
        BindingFiles bindings = new BindingFiles(scene.bindings(), world.actions(), builder.warnings());
        try {
            new PluginStartup(catalog, plugins, builder.warnings(), builder.onBrokenPlugin).installAll();
        } catch (RuntimeException e) {
            // Wrong bindings may be why a plugin has failed, unless they were written for a plugin that claims the key.
            if (!scene.wasFormatKeyClaimed()) {
                bindings.requireValid();
            }
            throw e;
        }
        bindings.requireValid();
        Optional<String> gameId = scene.gameId();
        scene.start(world, plugins.componentTypes(), services, builder.warnings(), catalog.hasLeftOutAny());
        presenter.setDisplay(services.findService(Display.class).orElse(null));
        bindings.finish(userFolder(builder, gameId), catalog.hasLeftOutAny());
        builder.randomInput.ifPresent(seed -> journal.playAtRandom(seed, world.actions()));
        // Now, so that a mistake in a cosmetic actor shows as the scene loads.
        presenter.updateCosmeticActors();
        if (saved != null) {
            startFrom(saved);
        }
        if (builder.recordTo != null) {
            journal.record(builder.recordTo, requireNonNull(setup), saved, warnings);
        }
        // A replay must not depend on the saves of whoever watches it, and never changes them.
        saves.start(isReplay() ? Optional.empty() : userFolder(builder, gameId));
        inFrame = true;
        try {
            saves.carryOutRequests();
        } finally {
            inFrame = false;
        }
        runner.recordOrCompare();
        runner.throwFailures();
        if (onReload != null) {
            reloader.watch();
        }
    }

    /** The controls start as they were saved, so that a replay can start alike, and change with the first frame. */
    private void startFrom(SavedGame saved) {
        saves.dropRequests();
        load(saved, false);
        if (journal.hasPlayers()) {
            world.input().followDevices();
        }
    }

    /** A run with random input, and by default a headless one, must not depend on whose machine it runs on. */
    private Optional<Path> userFolder(Builder builder, Optional<String> gameId) {
        if (builder.randomInput.isPresent()) {
            return Optional.empty();
        }
        return builder.userFolder.isEmpty()
                        && (builder.usesDefaultUserFolder || world.input().hasRealWindow())
                ? Optional.of(UserFolder.of(gameId, builder.scenePlace.file()))
                : builder.userFolder;
    }

    /** The game has been loaded by now, so a cosmetic actor that fails must not look like a failed load. */
    private void showLoadedCosmetics() {
        try {
            presenter.updateCosmeticActors();
        } catch (RuntimeException | LinkageError e) {
            warnings.accept("a cosmetic actor could not be made after a load: " + e.getMessage());
        }
    }

    /** Runs the next frame of a replay. */
    void runFrameWithoutPresentation() {
        requireBetweenFrames("runFrame");
        try {
            simulate(journal.deltaOr(0, frame.number() + 1));
        } finally {
            runner.close();
        }
        runner.throwFailures();
    }

    private void simulate(long deltaNanos) {
        runner.open();
        reloadChangedPlugins();
        inFrame = true;
        try {
            if (allState.trials().areWanted()) {
                runRewinder.tryFrame(allState.trials(), () -> runner.simulateTrial(deltaNanos));
            }
            runner.simulate(deltaNanos);
        } finally {
            inFrame = false;
            reloader.closeUnloaded();
        }
        if (timeline != null) {
            timeline.frameEnded();
        }
        onFrame.accept(this);
    }

    private void present(long realDeltaNanos, float blend, double playingSpeed) {
        inFrame = true;
        try {
            debug.presentationStarted();
            saves.presentationStarted();
            presenter.present(realDeltaNanos, blend, playingSpeed);
        } finally {
            inFrame = false;
        }
    }

    private static void requireNotNegative(long deltaNanos) {
        if (deltaNanos < 0) {
            throw new IllegalArgumentException("A frame's delta cannot be negative, but is " + deltaNanos + ".");
        }
    }

    private void reloadChangedPlugins() {
        if (onReload != null && reloader.takeChange()) {
            long start = frame.probe().now();
            reloadPlugins().forEach(onReload);
            frame.probe().step("reloading plugins", "", start, 0);
        }
    }

    private FrameJournal journal() {
        return journal;
    }

    private void requireReplay() {
        if (!journal.isReplay()) {
            throw new IllegalStateException("There is no recording to replay; see Engine.Builder.replay.");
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

        private final TickScheduler.Builder scheduler = TickScheduler.builder()
                .functionClassesForEngine(
                        new LambdaClasses(type -> LoadedPlugin.open(type, LambdaClasses.class.getModule()))::of);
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
        private Consumer<Engine> onFrame = engine -> {};
        private Consumer<PluginDeclarations> onDeclarations = declarations -> {};
        private List<LoadedPlugin> sharedPlugins = List.of();
        private boolean observesTicks;
        private long maxCatchUp = Duration.ofMillis(100).toNanos();

        // What is not set here comes from the recording, if there is one, and otherwise from the scene.
        private OptionalInt rate = OptionalInt.empty();
        private OptionalLong shuffle = OptionalLong.empty();
        private @Nullable Boolean dedicatedServer;
        private @Nullable Consumer<TickFailedException> onFailure;

        private OptionalLong randomInput = OptionalLong.empty();
        private Optional<Path> userFolder = Optional.empty();
        private boolean usesDefaultUserFolder;
        private final List<Class<?>> gameClasses = new ArrayList<>();
        private @Nullable SavedGame saved;
        private @Nullable Path recordTo;
        private @Nullable Recording replay;
        private Consumer<ReplayMismatchException> onMismatch = mismatch -> {
            throw mismatch;
        };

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

        /** Sets the frames in a second, from 1 to 1,000,000, in place of the scene's {@code rate}. */
        public Builder rate(int hertz) {
            if (hertz < 1 || hertz > Scene.MAX_RATE) {
                throw new IllegalArgumentException("A rate must be from 1 to 1,000,000, but is " + hertz + ".");
            }
            rate = OptionalInt.of(hertz);
            return this;
        }

        /**
         * Limits how much real time one call of {@link #advance(long)} simulates, to at most an hour. If frames or
         * drawing take longer, the game slows down. The default is 100 ms.
         */
        public Builder maxCatchUp(Duration limit) {
            if (limit.isNegative() || limit.isZero() || limit.compareTo(Duration.ofHours(1)) > 0) {
                throw new IllegalArgumentException(
                        "The limit on catching up must be above 0 and at most an hour, but is " + limit + ".");
            }
            maxCatchUp = limit.toNanos();
            return this;
        }

        /**
         * Keeps the user's own files, which are their bindings and their saves, in a folder. By default an engine with
         * a window uses a folder among the user's settings, and a headless one reads and writes none. An engine with
         * {@link #randomInput} never uses one. A replay neither reads nor writes the saves there.
         */
        public Builder userFolder(Path folder) {
            userFolder = Optional.of(folder);
            return this;
        }

        /** Has a headless engine, such as a server, use the {@link #userFolder} that one with a window would. */
        public Builder defaultUserFolder() {
            usesDefaultUserFolder = true;
            return this;
        }

        /**
         * Writes a recording as the run goes. The file is replaced once the scene has loaded. If it cannot be written
         * later, the game goes on, and {@link #close} throws {@link UncheckedIOException}.
         */
        public Builder record(Path file) {
            recordTo = requireNonNull(file, "file");
            return this;
        }

        /**
         * Takes each frame's input and delta from a recording, and compares its digest with the recorded one. Give the
         * builder the same scene and plugins. The recording supplies the rate, settings, backend and other options,
         * unless they are set here.
         */
        public Builder replay(Recording recording) {
            replay = requireNonNull(recording, "recording");
            return this;
        }

        /**
         * Starts the scene, and then {@linkplain Engine#load loads} a save of it. A recording then begins at the save,
         * and holds it.
         */
        public Builder load(SavedGame game) {
            saved = requireNonNull(game, "game");
            return this;
        }

        /**
         * Lets saves hold objects of the classes in one more jar, folder or module of the program. They can always hold
         * those of the plugins and providers, and those beside the class that called {@link Engine#builder}.
         *
         * @param member any one of those classes
         */
        public Builder gameClasses(Class<?> member) {
            gameClasses.add(requireNonNull(member, "member"));
            return this;
        }

        /** Takes a replay's first difference from its recording, so that nothing is thrown and the replay can go on. */
        public Builder onReplayMismatch(Consumer<ReplayMismatchException> listener) {
            onMismatch = requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Presses the keys and buttons that players use, at random. A seed always gives the same input in each frame. A
         * replay ignores it.
         */
        public Builder randomInput(long seed) {
            randomInput = OptionalLong.of(seed);
            return this;
        }

        /**
         * Calls a listener after each frame, before any presentation. It may read the state, and must not run frames.
         */
        public Builder onFrame(Consumer<Engine> listener) {
            onFrame = requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Uses the classes that another engine has loaded, for each outside plugin that both have. The two then share
         * the plugins' static fields. Close that engine last, and do not reload its plugins.
         */
        public Builder sharePluginClasses(Engine other) {
            sharedPlugins = other.catalog.resolved().usable();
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
            return gameClasses(provider.getClass());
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
            shuffle = OptionalLong.of(seed);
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
            observesTicks = true;
            return this;
        }

        /**
         * Makes it a dedicated server, which runs no function that is marked {@code notOnServers} and none of the
         * presentation functions of plugins and components, and has no cosmetic actors.
         */
        public Builder dedicatedServer(boolean server) {
            dedicatedServer = server;
            return this;
        }

        /** Disables a function or hook that throws and reports it here, so that {@link #runFrame} does not throw. */
        public Builder keepGoing(Consumer<TickFailedException> report) {
            onFailure = requireNonNull(report, "report");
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

        /**
         * Tells the SDK's own tools what each plugin declares. This is not API: no other module can use it.
         *
         * @hidden
         */
        @SuppressWarnings("exports")
        public Builder onDeclarations(Consumer<PluginDeclarations> listener) {
            onDeclarations = requireNonNull(listener, "listener");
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
         * @throws ReplayMismatchException if a replay differs from its recording as soon as the scene has loaded
         */
        public Engine build() {
            try {
                return assemble();
            } catch (OutOfMemoryError e) {
                throw HeapCheck.tooSmallFor(scenePlace, e);
            }
        }

        private Engine assemble() {
            SavedGame first = saved != null || replay == null
                    ? saved
                    : replay.run
                            .startingSave()
                            .map(found -> new SavedGame(found.content(), found.place()))
                            .orElse(null);
            Scene read = scene.get();
            Engine engine = new Engine(this, read);
            try {
                engine.start(read, this, first);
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

        private SettingOverrides allSettings() {
            return replay == null ? settings : settings.after(replay.run);
        }

        private RunOptions options(Scene read) {
            RunOptions base = replay != null
                    ? replay.run.setup().options()
                    : new RunOptions(read.rate(), OptionalLong.empty(), false, false, Data.absent());
            return new RunOptions(
                    rate.isPresent() ? rate : base.rate(),
                    shuffle.isPresent() ? shuffle : base.shuffle(),
                    dedicatedServer != null ? dedicatedServer : base.dedicatedServer(),
                    onFailure != null || base.keepGoing(),
                    allSettings().applyTo(Data.absent()));
        }

        private TickScheduler newScheduler(RunOptions options, Consumer<String> warnings) {
            options.shuffle().ifPresent(scheduler::shuffle);
            if (options.keepGoing()) {
                scheduler.keepGoing(
                        onFailure != null
                                ? onFailure
                                : failure -> warnings.accept(String.valueOf(failure.getMessage())));
            }
            return scheduler
                    .dedicatedServer(options.dedicatedServer())
                    .onWarning(warnings)
                    .build();
        }

        private String sceneName() {
            return scenePlace.file().map(Path::getFileName).map(Path::toString).orElse("");
        }

        private Consumer<String> warnings() {
            String prefix = name.equals(DEFAULT_NAME) ? "" : name + ": ";
            return onWarning != null
                    ? onWarning
                    : message -> System.getLogger(LOGGER).log(System.Logger.Level.WARNING, prefix + message);
        }
    }
}
