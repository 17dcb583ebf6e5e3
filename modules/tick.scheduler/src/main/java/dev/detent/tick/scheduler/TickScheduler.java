package dev.detent.tick.scheduler;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.FrameMode;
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
import dev.detent.tick.scheduler.call.ClassLoop;
import dev.detent.tick.scheduler.call.ThreadGate;
import dev.detent.tick.scheduler.graph.TickGraph;
import dev.detent.tick.scheduler.host.ClassPathBridge;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.plan.Arrivals;
import dev.detent.tick.scheduler.plan.Plan;
import dev.detent.tick.scheduler.plan.Registry;
import dev.detent.tick.scheduler.probe.Probe;
import dev.detent.tick.scheduler.run.FrameRunner;
import dev.detent.tick.scheduler.run.Inbox;
import dev.detent.tick.scheduler.run.StageRunner;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.time.Dilation;
import dev.detent.tick.scheduler.time.Nanos;
import dev.detent.tick.scheduler.timer.TimerQueue;
import dev.detent.tick.scheduler.workers.Crew;
import dev.detent.tick.scheduler.workers.Dispatcher;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plans and runs frames of tick functions and timers.
 *
 * <p>The thread that builds it is its game thread. Other threads may use only {@link #executor()},
 * {@link #runningCalls()} and {@link #outOfMemoryIn()}. Any-thread functions may also register functions and ask for
 * changes, which are applied at their barrier; whatever else they call throws {@link IllegalStateException}, at every
 * worker count.
 *
 * <p>If the scheduler's own code runs out of heap or stack, on any thread, it abandons the frame: it waits for the
 * calls under way and throws that error. It then runs no more frames, and can be closed.
 */
public final class TickScheduler implements TickRegistry, TickControl, TickLevels, AutoCloseable {
    private final Clocks clocks;
    private final ThreadGate gate;
    private final CurrentFrame frame;
    private final Arrivals arrivals;
    private final Registry registry;
    private final TimerQueue timers;
    private final Dispatcher dispatcher;
    private final StageRunner stages;
    private final FrameRunner frames;
    private final Inbox inbox = new Inbox();
    private final Consumer<String> warnings;
    private Phase phase = Phase.BETWEEN_FRAMES;
    private @Nullable Error abandonedBy;
    private boolean hostedByEngine;

    private enum Phase {
        BETWEEN_FRAMES("no frame has been started"),
        /** The host drives a frame by hand, and has the turn. */
        IN_FRAME("a frame has been started and not ended"),
        RUNNING("it was called from inside a frame's own work"),
        CLOSED("the scheduler is closed");

        private final String objection;

        Phase(String objection) {
            this.objection = objection;
        }
    }

    private TickScheduler(Builder builder) {
        clocks = new Clocks(builder.maxDelta);
        Probe probe = Probe.of(builder.profiler);
        gate = new ThreadGate(clocks, probe);
        frame = new CurrentFrame(clocks, probe, builder.failureListener);
        ClassLoop observed = builder.observed;
        Plan plan = new Plan(clocks, gate.ordinary(), observed == null ? ClassLoop.byClass()::get : type -> observed);
        TickGraph graph = new TickGraph(builder.shuffleSeed == null ? null : new Random(builder.shuffleSeed));
        arrivals = new Arrivals(plan, clocks, builder.maxWaves, builder.maxNewcomers);
        registry = new Registry(clocks, gate, graph, plan, arrivals, builder.dedicatedServer);
        timers = new TimerQueue(clocks, gate, frame);
        Crew crew = builder.pool == null ? new Crew(builder.workers) : builder.pool.crew;
        dispatcher = new Dispatcher(crew, builder.pool == null, gate);
        stages = new StageRunner(clocks, gate, dispatcher, frame);
        frames = new FrameRunner(clocks, registry, plan, stages, timers, frame);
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
        return Nanos.ofPeriods(inSecond + 1, hertz) - Nanos.ofPeriods(inSecond, hertz);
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
     * Starts a frame with work of the host's own, which runs once the frame has its number and before the executor's.
     * What it throws is a failure of the frame.
     */
    public void startFrame(long realDeltaNanos, Runnable first) {
        requireNonNull(first, "first");
        if (realDeltaNanos < 0) {
            throw new IllegalArgumentException("A delta cannot be negative, but is " + realDeltaNanos + " ns.");
        }
        enter(Phase.BETWEEN_FRAMES, "start a frame");
        gate.ordinary().forgetOutOfMemory();
        try {
            if (!hostedByEngine) {
                frame.open();
            }
            frames.start(realDeltaNanos, first, inbox);
        } catch (Error e) {
            throw abandon(e);
        } finally {
            phase = Phase.IN_FRAME;
        }
    }

    /**
     * Runs a group, with its barrier and its waves, after any earlier groups that were left out. With several level
     * collections, this is the next pass through that group.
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
        enter(Phase.IN_FRAME, "await a group");
        try {
            frames.completeBarrier();
        } catch (Error e) {
            throw abandon(e);
        } finally {
            phase = Phase.IN_FRAME;
        }
    }

    /**
     * Runs the rest of the frame, and ends it.
     *
     * @throws TickFailedException when the frame is complete, if something in it threw; the scheduler stays usable
     */
    public void endFrame() {
        enter(Phase.IN_FRAME, "end a frame");
        try {
            frames.finish();
            if (!hostedByEngine) {
                frame.close();
            }
        } catch (Error e) {
            throw abandon(e);
        } finally {
            phase = Phase.BETWEEN_FRAMES;
        }
        try {
            if (arrivals.warning() != null) {
                warnings.accept(arrivals.warning());
            }
        } finally {
            if (hostedByEngine) {
                frame.notifyListener();
            } else {
                frame.throwFailures();
            }
        }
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

    @Override
    public TickHandle register(TickSpec spec, TickFunction function) {
        if (gate.isGameThread() && phase == Phase.CLOSED) {
            throw new IllegalStateException("Cannot register a function: " + phase.objection + ".");
        }
        return registry.register(spec, function);
    }

    /** Starts timers. */
    public Timers timers() {
        return timers;
    }

    /** Unregisters the functions and cancels the timers whose specs name an owner. */
    public void releaseOwner(String owner) {
        requireNonNull(owner, "owner");
        gate.change(() -> {
            registry.releaseOwner(owner);
            timers.releaseOwner(owner);
        });
    }

    @Override
    public TickPlan plan() {
        gate.requireGameThread("TickControl.plan");
        return registry.snapshot();
    }

    /** How many calls to tick functions have been made. Between frames the count is exact. */
    public long tickCount() {
        gate.requireGameThread("TickScheduler.tickCount");
        return stages.callCount();
    }

    /**
     * The functions and timers that are running now, the game thread's first: for finding what holds up a frame. Any
     * thread may call this. It takes no lock, so it is exact only for calls that last longer than it does.
     */
    public List<RunningCall> runningCalls() {
        return RunningCall.all(gate, dispatcher);
    }

    /**
     * The name of the first function that threw {@link OutOfMemoryError} in the latest frame. It is known even if the
     * heap was too full for a {@link TickFailedException}. Any thread may call this.
     */
    public Optional<String> outOfMemoryIn() {
        TickHandle function = gate.ordinary().outOfMemoryIn();
        return function == null ? Optional.empty() : Optional.of(function.name());
    }

    @Override
    public void setPaused(boolean paused) {
        gate.change(() -> clocks.setPaused(paused));
    }

    @Override
    public boolean isPaused() {
        gate.requireGameThread("TickControl.isPaused");
        return clocks.isPaused();
    }

    @Override
    public void setTimeDilation(double factor) {
        Dilation.check(factor);
        gate.change(() -> clocks.dilation().set(factor));
    }

    @Override
    public double timeDilation() {
        gate.requireGameThread("TickControl.timeDilation");
        return clocks.dilation().factor();
    }

    @Override
    public void setMode(FrameMode mode) {
        requireNonNull(mode, "mode");
        gate.change(() -> clocks.setNextMode(mode));
    }

    @Override
    public FrameMode mode() {
        gate.requireGameThread("TickControl.mode");
        return clocks.nextMode();
    }

    @Override
    public long frame() {
        gate.requireOwnThread();
        return clocks.frame();
    }

    @Override
    public long nowNanos(TickClock clock) {
        gate.requireOwnThread();
        return clocks.get(clock).now();
    }

    @Override
    public Executor executor() {
        return inbox.forCaller();
    }

    @Override
    public boolean isGameThread() {
        return gate.isGameThread();
    }

    @Override
    public void requireGameThread(String call) {
        gate.requireGameThread(call);
    }

    @Override
    public @Nullable TickContext anyThreadContext() {
        return gate.anyThreadContext();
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
        gate.requireGameThread("TickScheduler.close");
        if (phase == Phase.RUNNING) {
            throw new IllegalStateException("Cannot close the scheduler: " + phase.objection + ".");
        }
        phase = Phase.CLOSED;
        inbox.close();
        dispatcher.close();
        timers.close();
        registry.close();
    }

    private void release(TickGroup group, boolean blocking) {
        if (requireNonNull(group, "group") == TickGroup.NEWLY_SPAWNED) {
            throw new IllegalArgumentException("NEWLY_SPAWNED cannot be released: its waves follow every group.");
        }
        enter(Phase.IN_FRAME, "release a group");
        try {
            frames.release(group, blocking);
        } catch (Error e) {
            throw abandon(e);
        } finally {
            phase = Phase.IN_FRAME;
        }
    }

    private void enter(Phase required, String wish) {
        gate.requireGameThread("Driving a frame");
        if (phase != required) {
            throw new IllegalStateException("Cannot " + wish + ": " + phase.objection + ".");
        }
        if (abandonedBy != null) {
            throw new IllegalStateException("Cannot " + wish + ": an earlier frame was abandoned.", abandonedBy);
        }
        phase = Phase.RUNNING;
    }

    /** What a function throws is caught, so this error struck the scheduler's own code, and left the frame half run. */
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
        private @Nullable WorkerPool pool;
        private @Nullable TickProfiler profiler;
        private @Nullable Long shuffleSeed;
        private @Nullable ClassLoop observed;
        private @Nullable Consumer<TickFailedException> failureListener;
        private Consumer<String> warnings =
                message -> System.getLogger(TickScheduler.class.getName()).log(System.Logger.Level.WARNING, message);

        private Builder() {}

        /** Sets the number of worker threads, from 0 to 1024. The default is one fewer than the processors. */
        public Builder workers(int count) {
            workers = inRange(count, WorkerPool.MAX_WORKERS, "The number of workers");
            pool = null;
            return this;
        }

        /** Uses the threads of a pool instead of its own. Closing the scheduler leaves the pool open. */
        public Builder workers(WorkerPool shared) {
            pool = requireNonNull(shared, "shared");
            return this;
        }

        /** Tells a profiler where the time of each frame goes. That changes no order and no result. */
        public Builder profiler(TickProfiler listener) {
            profiler = requireNonNull(listener, "listener");
            return this;
        }

        /** Caps what the GAME and UNPAUSED clocks take of a frame's delta. The default is 400 ms. */
        public Builder maxDelta(Duration cap) {
            if (cap.isNegative() || cap.isZero()) {
                throw new IllegalArgumentException("The cap on deltas must be positive, but is " + cap + ".");
            }
            maxDelta = Nanos.of(cap);
            return this;
        }

        /** Caps the NEWLY_SPAWNED waves of a frame. The default is 100. */
        public Builder maxWaves(int count) {
            maxWaves = inRange(count, Integer.MAX_VALUE, "The cap on waves");
            return this;
        }

        /** Caps the newcomers that join a running frame. The default is 1,000,000. */
        public Builder maxNewcomers(int count) {
            maxNewcomers = inRange(count, Integer.MAX_VALUE, "The cap on newcomers");
            return this;
        }

        /** Keeps the functions with {@link TickSpec#notOnServers()} idle. */
        public Builder dedicatedServer(boolean server) {
            dedicatedServer = server;
            return this;
        }

        /** Gives each frame another of the orders that the rules allow, to find missing prerequisites. It is slow. */
        public Builder shuffle(long seed) {
            // Random's first values are alike for neighbouring seeds, which is what tests use.
            shuffleSeed = new SplittableRandom(seed).nextLong();
            return this;
        }

        /** Disables a function, or cancels a timer, that throws, and tells a listener at the frame's end. */
        public Builder keepGoing(Consumer<TickFailedException> listener) {
            failureListener = requireNonNull(listener, "listener");
            return this;
        }

        /** Shows each call's context to an observer just before the call, on its thread. It is slow: for tests. */
        public Builder onTick(Consumer<TickContext> observer) {
            observed = ClassLoop.observedBy(requireNonNull(observer, "observer"));
            return this;
        }

        /** Takes warnings, on the game thread at a frame's end. By default they go to {@link System.Logger}. */
        public Builder onWarning(Consumer<String> listener) {
            warnings = requireNonNull(listener, "listener");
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
