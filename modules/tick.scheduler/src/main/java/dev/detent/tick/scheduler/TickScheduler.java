package dev.detent.tick.scheduler;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.FrameMode;
import dev.detent.tick.GameExecutor;
import dev.detent.tick.TickAccess;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickCollection;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevels;
import dev.detent.tick.TickPlan;
import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.Timers;
import dev.detent.tick.api.host.SourcedTickRegistry;
import dev.detent.tick.api.snapshot.ObjectTracker;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.workers.ParallelLoop;
import dev.detent.tick.scheduler.call.GameThreadGuard;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.graph.TickGraph;
import dev.detent.tick.scheduler.host.ClassPathBridge;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.plan.FramePlan;
import dev.detent.tick.scheduler.plan.PendingTickFunctions;
import dev.detent.tick.scheduler.plan.TickFunctionRegistry;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.run.GameThreadExecutor;
import dev.detent.tick.scheduler.run.TickFrameRunner;
import dev.detent.tick.scheduler.run.TickStageRunner;
import dev.detent.tick.scheduler.run.TimerQueue;
import dev.detent.tick.scheduler.save.SchedulerSaving;
import dev.detent.tick.scheduler.time.FrameClocks;
import dev.detent.tick.scheduler.time.SaturatingNanos;
import dev.detent.tick.scheduler.time.TimeDilation;
import dev.detent.tick.scheduler.workers.JobDispatcher;
import dev.detent.tick.scheduler.workers.WorkerThreads;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plans and runs frames of tick functions and timers.
 *
 * <p>The thread that builds it is its game thread. Other threads may use only {@link #executor()}, {@link
 * #runningCalls()} and {@link #outOfMemoryIn()}. Any-thread and parallel functions may also register functions and ask
 * for changes, which are applied at their barrier; whatever else they call throws {@link IllegalStateException}, at
 * every worker count.
 *
 * <p>If the scheduler's own code runs out of heap or stack, on any thread, it abandons the frame: it waits for the
 * calls under way and throws that error. It then runs no more frames, and can be closed.
 */
public final class TickScheduler implements TickRegistry, TickControl, TickLevels, AutoCloseable {
    private final FrameClocks clocks;
    private final GameThreadGuard guard;
    private final CurrentFrame frame;
    private final PendingTickFunctions pending;
    private final TickFunctionRegistry registry;
    private final TimerQueue timers;
    private final JobDispatcher dispatcher;
    private final TickStageRunner stages;
    private final TickFrameRunner frameRunner;
    private final GameThreadExecutor executor;
    private final WorkerThreads workerThreads;
    private final Consumer<String> warnings;
    private final transient Function<Object, Class<?>> functionClasses;
    private FramePhase phase = FramePhase.BETWEEN_FRAMES;
    private @Nullable Error abandonedBy;
    private boolean hostedByEngine;
    private @Nullable ObjectTracker tracker;

    private enum FramePhase {
        BETWEEN_FRAMES("no frame has been started"),
        /** The host is driving a frame by hand, and is between two of its calls. */
        IN_FRAME("a frame has been started and not ended"),
        RUNNING("it was called from inside a frame's own work"),
        CLOSED("the scheduler is closed");

        private final String reasonToRefuse;

        FramePhase(String reasonToRefuse) {
            this.reasonToRefuse = reasonToRefuse;
        }
    }

    private TickScheduler(Builder builder) {
        clocks = new FrameClocks(builder.maxDelta);
        ProfilerProbe probe = ProfilerProbe.of(builder.profiler);
        guard = new GameThreadGuard(clocks, probe, builder.checksAccess);
        frame = new CurrentFrame(clocks, probe, builder.failureListener);
        PerClassTickLoop observed = builder.observed;
        FramePlan plan = new FramePlan(
                clocks,
                guard.gameThreadContext(),
                observed == null ? PerClassTickLoop.byClass()::get : type -> observed);
        TickGraph graph = new TickGraph(builder.shuffleSeed);
        pending = new PendingTickFunctions(plan, clocks, builder.maxWaves, builder.maxNewcomers);
        registry = new TickFunctionRegistry(clocks, guard, graph, plan, pending, builder.dedicatedServer);
        functionClasses = builder.functionClasses;
        registry.setFunctionClasses(functionClasses);
        timers = new TimerQueue(clocks, guard, frame);
        executor = new GameThreadExecutor(guard);
        workerThreads = builder.shared != null ? builder.shared : new WorkerThreads(builder.workers);
        dispatcher = new JobDispatcher(workerThreads, builder.shared == null, guard);
        stages = new TickStageRunner(clocks, guard, dispatcher, frame);
        frameRunner = new TickFrameRunner(clocks, registry, plan, stages, timers, frame);
        warnings = builder.warnings;
    }

    /** Starts building a scheduler. */
    public static Builder builder() {
        // An engine's builder starts with a scheduler's, so this serves the engine and its plugins too.
        ClassPathBridge.open(TickSpec.class, "dev.detent.tick.api.loader.TickApiClassPathExport");
        return new Builder();
    }

    /** The delta of a frame, counted from 1, at a fixed rate. These deltas differ by 1 ns so that they never drift. */
    public static long fixedDeltaNanos(long frame, int hertz) {
        if (frame < 1 || hertz < 1) {
            throw new IllegalArgumentException(
                    "The frame and the rate must be at least 1, but are " + frame + " and " + hertz + ".");
        }
        long inSecond = (frame - 1) % hertz;
        return SaturatingNanos.ofPeriods(inSecond + 1, hertz) - SaturatingNanos.ofPeriods(inSecond, hertz);
    }

    /**
     * Runs one whole frame.
     *
     * @throws TickFailedException when the frame is complete, if something in it threw; the scheduler stays usable
     */
    public void tick(long realDeltaNanos) {
        startFrame(realDeltaNanos);
        endFrame();
    }

    /** Starts a frame that the host drives by hand: runs the executor's work and advances the clocks. */
    public void startFrame(long realDeltaNanos) {
        startFrame(realDeltaNanos, () -> {});
    }

    /**
     * Starts a frame, and runs the host's own work first: after the frame gets its number, and before the executor's
     * work. If that work throws, it counts as a failure of the frame.
     */
    public void startFrame(long realDeltaNanos, Runnable first) {
        requireNonNull(first, "first");
        if (realDeltaNanos < 0) {
            throw new IllegalArgumentException("A delta cannot be negative, but is " + realDeltaNanos + " ns.");
        }
        enter(FramePhase.BETWEEN_FRAMES, "start a frame");
        guard.gameThreadContext().forgetOutOfMemory();
        try {
            if (!hostedByEngine) {
                frame.open();
            }
            frameRunner.start(realDeltaNanos, first, executor);
        } catch (Error e) {
            throw abandon(e);
        } finally {
            phase = FramePhase.IN_FRAME;
        }
    }

    /**
     * Runs a group with its barrier and its waves, after first running any earlier groups that were skipped. With
     * several level collections, this runs the next collection's pass through that group.
     */
    public void runGroup(TickGroup group) {
        release(group, true);
    }

    /**
     * Like {@link #runGroup}, but returns once the group's game-thread functions have run, while its any-thread
     * functions go on. The next call that drives the frame waits at its barrier.
     */
    public void releaseGroup(TickGroup group) {
        release(group, false);
    }

    /** Waits at the barrier of the group released last, and runs its waves. Does nothing if that has happened. */
    public void awaitGroup() {
        enter(FramePhase.IN_FRAME, "await a group");
        try {
            frameRunner.completeBarrier();
        } catch (Error e) {
            throw abandon(e);
        } finally {
            phase = FramePhase.IN_FRAME;
        }
    }

    /**
     * Runs the rest of the frame, and ends it.
     *
     * @throws TickFailedException when the frame is complete, if something in it threw; the scheduler stays usable
     */
    public void endFrame() {
        enter(FramePhase.IN_FRAME, "end a frame");
        try {
            frameRunner.finish();
            if (!hostedByEngine) {
                frame.close();
            }
        } catch (Error e) {
            throw abandon(e);
        } finally {
            phase = FramePhase.BETWEEN_FRAMES;
        }
        try {
            if (pending.warning() != null) {
                warnings.accept(pending.warning());
            }
        } finally {
            if (hostedByEngine) {
                frame.notifyListener();
            } else {
                frame.throwFailures();
            }
        }
    }

    /** Takes a snapshot between frames. That changes nothing in the run. */
    public SchedulerSnapshot snapshot() {
        return snapshot(new SchedulerSnapshot(this));
    }

    /** Takes a snapshot into an earlier one, which saves its memory from becoming garbage, and returns that. */
    public SchedulerSnapshot snapshot(SchedulerSnapshot reused) {
        requireOwn(reused, "take a snapshot");
        if (tracker == null) {
            tracker = new ObjectTracker(stateForEngine(), new SchedulerCopyRules(guard));
        }
        tracker.capture(reused.objects, true);
        reused.frame = clocks.frame();
        return reused;
    }

    /**
     * Goes back, or forward, to a snapshot, between frames. The frames that follow make the same calls as those that
     * followed the snapshot. Handles from that time work again, and any other counts as unregistered or finished.
     */
    public void restore(SchedulerSnapshot snapshot) {
        requireOwn(snapshot, "restore a snapshot");
        restoreForEngine(snapshot.objects::restore);
    }

    /**
     * Starts a save or a load. This is not API: only the engine's module can use the result.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public SchedulerSaving savingForEngine() {
        return new SchedulerSaving(clocks, registry, timers, executor);
    }

    /**
     * The objects that lead to all its state. This is not API.
     *
     * @hidden
     */
    public List<Object> stateForEngine() {
        return List.of(clocks, registry, timers, executor);
    }

    /**
     * Runs an action that restores {@link #stateForEngine}. This is not API.
     *
     * @hidden
     */
    public void restoreForEngine(Runnable restore) {
        timers.retireHandles();
        registry.levels().replaceAll(restore);
    }

    /**
     * Leaves it to the SDK's engine to open and close each frame and to throw its failures. This is not API: only the
     * engine's module can use the result.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public CurrentFrame shareFrameWithEngine() {
        hostedByEngine = true;
        return frame;
    }

    /**
     * The registry with which the SDK's world registers its components. This is not API: only the engine's module can
     * use the result.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public SourcedTickRegistry registryForWorld() {
        return registry;
    }

    /**
     * Offers even the cheapest calls to the workers, so that a race between them can show. This is not API.
     *
     * @hidden
     */
    public void shareAllWorkForEngine() {
        dispatcher.shareAllWork();
    }

    /**
     * The loop that the SDK's modules share with this scheduler's workers. This is not API.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public ParallelLoop parallelLoopForEngine() {
        return dispatcher.parallelLoop();
    }

    /**
     * Starts building the scheduler of the engine's presentations, which uses this one's workers. This is not API.
     *
     * @hidden
     */
    public Builder presenterForEngine() {
        Builder presenter = new Builder().onWarning(warnings).functionClassesForEngine(functionClasses);
        presenter.shared = workerThreads;
        return presenter;
    }

    /**
     * Lists the clocks, the timers, the queued work and the functions that belong to no actor. This is not API.
     *
     * @hidden
     */
    @SuppressWarnings("exports")
    public void visitStateForEngine(StateVisitor visitor) {
        clocks.visitState(visitor);
        registry.visitState(visitor);
        timers.visitState(visitor);
        executor.visitState(visitor);
    }

    @Override
    public TickHandle register(TickSpec spec, TickFunction function) {

        return registry.register(spec, function);
    }

    /** Returns the service that starts timers. */
    public Timers timers() {
        return timers;
    }

    /** Unregisters the functions and cancels the timers whose specs name an owner. */
    public void releaseOwner(String owner) {
        requireNonNull(owner, "owner");
        guard.applyOrDefer(() -> {
            registry.releaseOwner(owner);
            timers.releaseOwner(owner);
        });
    }

    @Override
    public TickPlan plan() {
        guard.requireGameThread("TickControl.plan");
        return registry.snapshot();
    }

    /** How many calls to tick functions have been made. Between frames the count is exact. */
    public long tickCount() {
        guard.requireGameThread("TickScheduler.tickCount");
        return stages.callCount();
    }

    /**
     * The functions and timers that are running now, the game thread's first: for finding what holds up a frame. Any
     * thread may call this. It takes no lock, so it is exact only for calls that last longer than it does.
     */
    public List<RunningCall> runningCalls() {
        return RunningCall.all(guard, dispatcher);
    }

    /**
     * The name of the first function that threw {@link OutOfMemoryError} in the latest frame. It is known even if the
     * heap was too full for a {@link TickFailedException}. Any thread may call this.
     */
    public Optional<String> outOfMemoryIn() {
        TickHandle function = guard.gameThreadContext().outOfMemoryIn();
        return function == null ? Optional.empty() : Optional.of(function.name());
    }

    @Override
    public void setPaused(boolean paused) {
        guard.applyOrDefer(() -> clocks.setPaused(paused));
    }

    @Override
    public boolean isPaused() {
        guard.requireGameThread("TickControl.isPaused");
        return clocks.isPaused();
    }

    @Override
    public void setTimeDilation(double factor) {
        TimeDilation.check(factor);
        guard.applyOrDefer(() -> clocks.dilation().set(factor));
    }

    @Override
    public double timeDilation() {
        guard.requireGameThread("TickControl.timeDilation");
        return clocks.dilation().factor();
    }

    @Override
    public void setMode(FrameMode mode) {
        requireNonNull(mode, "mode");
        guard.applyOrDefer(() -> clocks.setNextMode(mode));
    }

    @Override
    public FrameMode mode() {
        guard.requireGameThread("TickControl.mode");
        return clocks.nextMode();
    }

    @Override
    public long frame() {
        guard.requireSchedulerThread();
        return clocks.frame();
    }

    @Override
    public long nowNanos(TickClock clock) {
        guard.requireSchedulerThread();
        return clocks.get(clock).now();
    }

    @Override
    public GameExecutor executor() {
        return executor.forCaller();
    }

    @Override
    public boolean isGameThread() {
        return guard.isGameThread();
    }

    @Override
    public void requireGameThread(String call) {
        guard.requireGameThread(call);
    }

    @Override
    public void requireRead(Class<?> type, String call) {
        guard.requireRead(type, call);
    }

    @Override
    public void requireWrite(Class<?> type, String call) {
        guard.requireWrite(type, call);
    }

    @Override
    public @Nullable TickContext anyThreadContext() {
        return guard.anyThreadContext();
    }

    @Override
    public TickCollection mainCollection() {
        return registry.levels().mainCollection();
    }

    @Override
    public TickCollection newCollection(String name) {
        return registry.levels().newCollection(name);
    }

    /**
     * Waits for running functions, stops its own workers and unregisters everything. The rest of a frame that is being
     * driven by hand is dropped. Closing again does nothing.
     */
    @Override
    public void close() {
        guard.requireGameThread("TickScheduler.close");
        if (phase == FramePhase.RUNNING) {
            throw new IllegalStateException("Cannot close the scheduler: " + phase.reasonToRefuse + ".");
        }
        phase = FramePhase.CLOSED;
        executor.close();
        dispatcher.close();
        timers.close();
        registry.close();
    }

    private void release(TickGroup group, boolean blocking) {
        if (requireNonNull(group, "group") == TickGroup.NEWLY_SPAWNED) {
            throw new IllegalArgumentException("NEWLY_SPAWNED cannot be released: its waves follow every group.");
        }
        enter(FramePhase.IN_FRAME, "release a group");
        try {
            frameRunner.release(group, blocking);
        } catch (Error e) {
            throw abandon(e);
        } finally {
            phase = FramePhase.IN_FRAME;
        }
    }

    private void requireOwn(SchedulerSnapshot snapshot, String action) {
        if (snapshot.scheduler != this) {
            throw new IllegalArgumentException("The snapshot belongs to another scheduler.");
        }
        if (hostedByEngine) {
            throw new IllegalStateException("Cannot " + action + " of an engine's scheduler alone; ask the engine.");
        }
        enter(FramePhase.BETWEEN_FRAMES, action);
        phase = FramePhase.BETWEEN_FRAMES;
    }

    private void enter(FramePhase required, String action) {
        guard.requireGameThread("Driving a frame");
        if (phase != required) {
            throw new IllegalStateException("Cannot " + action + ": " + phase.reasonToRefuse + ".");
        }
        if (abandonedBy != null) {
            throw new IllegalStateException("Cannot " + action + ": an earlier frame was abandoned.", abandonedBy);
        }
        phase = FramePhase.RUNNING;
    }

    /**
     * Functions' exceptions are caught, so this error came from the scheduler's own code and left the frame half run.
     */
    private Error abandon(Error error) {
        abandonedBy = error;
        dispatcher.abandon(error);
        return error;
    }

    /** The settings of a scheduler. For one thread at a time. */
    public static final class Builder {
        private int workers =
                Math.min(WorkerPool.MAX_WORKERS, Runtime.getRuntime().availableProcessors() - 1);
        private long maxDelta = Duration.ofMillis(400).toNanos();
        private int maxWaves = 100;
        private int maxNewcomers = 1_000_000;
        private boolean dedicatedServer;
        private boolean checksAccess;
        private Function<Object, Class<?>> functionClasses = Object::getClass;
        private @Nullable WorkerThreads shared;
        private @Nullable TickProfiler profiler;
        private @Nullable Long shuffleSeed;
        private @Nullable PerClassTickLoop observed;
        private @Nullable Consumer<TickFailedException> failureListener;
        private Consumer<String> warnings =
                message -> System.getLogger(TickScheduler.class.getName()).log(System.Logger.Level.WARNING, message);

        private Builder() {}

        /** Sets the number of worker threads, from 0 to 1024. The default is one fewer than the processors. */
        public Builder workers(int count) {
            workers = inRange(count, WorkerPool.MAX_WORKERS, "The number of workers");
            shared = null;
            return this;
        }

        /** Uses the threads of a pool instead of its own. Closing the scheduler leaves the pool open. */
        public Builder workers(WorkerPool shared) {
            this.shared = requireNonNull(shared, "shared").workerThreads;
            return this;
        }

        /** Tells a profiler where the time of each frame goes. That changes no order and no result. */
        public Builder profiler(TickProfiler listener) {
            profiler = requireNonNull(listener, "listener");
            return this;
        }

        /** Limits how far the GAME and UNPAUSED clocks advance in one frame. The default is 400 ms. */
        public Builder maxDelta(Duration cap) {
            if (cap.isNegative() || cap.isZero()) {
                throw new IllegalArgumentException("The cap on deltas must be positive, but is " + cap + ".");
            }
            maxDelta = SaturatingNanos.of(cap);
            return this;
        }

        /** Caps the NEWLY_SPAWNED waves of a frame. The default is 100. */
        public Builder maxWaves(int count) {
            maxWaves = inRange(count, Integer.MAX_VALUE, "The cap on waves");
            return this;
        }

        /** Limits how many functions can join a frame while it runs. The default is 1,000,000. */
        public Builder maxNewcomers(int count) {
            maxNewcomers = inRange(count, Integer.MAX_VALUE, "The cap on newcomers");
            return this;
        }

        /** Keeps the functions with {@link TickSpec#notOnServers()} idle. */
        public Builder dedicatedServer(boolean server) {
            dedicatedServer = server;
            return this;
        }

        /** Runs each frame in a different one of the allowed orders, to find missing prerequisites. It is slow. */
        public Builder shuffle(long seed) {
            shuffleSeed = seed;
            return this;
        }

        /**
         * Holds game-thread functions to their {@link TickAccess} declarations too, so that an undeclared access
         * through the SDK throws. Parallel functions are always checked. It is slower: for tests.
         */
        public Builder checkAccess(boolean check) {
            checksAccess = check;
            return this;
        }

        /** Disables a function, or cancels a timer, that throws, and tells a listener at the frame's end. */
        public Builder keepGoing(Consumer<TickFailedException> listener) {
            failureListener = requireNonNull(listener, "listener");
            return this;
        }

        /** Shows each call's context to an observer just before the call, on its thread. It is slow: for tests. */
        public Builder onTick(Consumer<TickContext> observer) {
            observed = PerClassTickLoop.observedBy(requireNonNull(observer, "observer"));
            return this;
        }

        /** Receives the warnings, on the game thread at a frame's end. By default they go to {@link System.Logger}. */
        public Builder onWarning(Consumer<String> listener) {
            warnings = requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Sets which class a function counts as, where the order of ticks depends on it. This is not API.
         *
         * @hidden
         */
        public Builder functionClassesForEngine(Function<Object, Class<?>> classes) {
            functionClasses = classes;
            return this;
        }

        /** Builds the scheduler, whose game thread is the calling thread. */
        public TickScheduler build() {
            return new TickScheduler(this);
        }

        private static int inRange(int value, int max, String what) {
            if (value < 0 || value > max) {
                throw new IllegalArgumentException(what + " must be from 0 to " + max + ", but is " + value + ".");
            }
            return value;
        }
    }
}
