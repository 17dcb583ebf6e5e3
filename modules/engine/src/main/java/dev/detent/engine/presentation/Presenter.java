package dev.detent.engine.presentation;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.FrameMode;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.scheduler.RunningCall;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.world.Actor;
import dev.detent.world.Presentation;
import dev.detent.world.World;
import dev.detent.world.display.Display;
import dev.detent.world.runtime.WorldHost;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Runs presentations. They have a scheduler of their own, on which a presentation is one frame, and a world of their
 * own for the cosmetic actors. The simulation refuses every change meanwhile. For the game thread.
 */
public final class Presenter implements Presentation, AutoCloseable {
    private static final String DRAWING = "render: drawing";
    private static final String COSMETICS = "cosmetic actors";

    private final TickScheduler simulation;
    private final CallerCheck callers;
    private final CurrentFrame frame;
    private final WorldHost world;
    private final TickScheduler scheduler;
    private final WorldHost cosmetics;
    private final Thread gameThread = Thread.currentThread();
    private final Runnable start = this::catchUp;

    /** The class of each function that was registered with this service, and not through a context. */
    private final Map<TickHandle, Class<?>> unowned = new WeakHashMap<>();

    private @Nullable Display display;
    private volatile boolean drawing;
    private boolean drawingFailed;
    private boolean pollingFailed;
    private @Nullable Throwable pollingFailure;
    private float blend = 1;

    /**
     * Adds presentations to a simulation whose world is still empty.
     *
     * @param settings for its scheduler, from {@link TickScheduler#presenterForEngine}
     */
    public Presenter(
            TickScheduler simulation,
            CurrentFrame frame,
            WorldHost world,
            TickScheduler.Builder settings,
            boolean dedicatedServer) {
        this.simulation = simulation;
        this.frame = frame;
        this.world = world;
        callers = simulation.registryForWorld().callers();
        if (frame.keepsGoing()) {
            settings.keepGoing(this::addFailure);
        }
        scheduler = settings.dedicatedServer(dedicatedServer).build();
        cosmetics = world.addCosmeticWorld(
                scheduler.registryForWorld(), scheduler.timers(), scheduler, scheduler, dedicatedServer);
    }

    /** Sets the renderer's part, which a reload may replace. */
    public void setDisplay(@Nullable Display next) {
        display = next;
        drawingFailed = false;
        pollingFailed = false;
    }

    /**
     * Creates and destroys the cosmetic actors that the simulation has asked for, without waiting for a presentation.
     */
    public void updateCosmeticActors() {
        runRestricted(world::updateCosmeticActors);
    }

    /** Runs cosmetic components' code outside a presentation, and refuses the same changes as in one. */
    public void runRestricted(Runnable action) {
        callers.startPresentation(scheduler.registryForWorld().callers());
        try {
            action.run();
        } finally {
            endRestrictions();
        }
    }

    /** Unregisters the functions that have no owner to end them, and whose classes are being unloaded. */
    public void releaseFunctionsOf(Predicate<Class<?>> unloading) {
        unowned.entrySet().removeIf(entry -> {
            boolean release = unloading.test(entry.getValue());
            if (release) {
                entry.getKey().unregister();
            }
            return release;
        });
    }

    /** Takes the window's events. If that fails, the frames still run, and the next presentation reports it. */
    public void pollEvents() {
        try {
            if (display != null && !pollingFailed) {
                display.pollEvents();
            }
        } catch (Exception | Error e) {
            pollingFailure = e;
        }
    }

    /**
     * Runs one presentation. What its functions throw becomes a failure of the current frame.
     *
     * @param speed how fast the frames are played, which its GAME and UNPAUSED clocks follow
     */
    public void present(long realDeltaNanos, float fraction, double speed) {
        if (pollingFailure != null) {
            pollingFailed = frame.addFailure("render: window events", "render", pollingFailure);
            pollingFailure = null;
        }
        blend = fraction;
        followClocks(speed);
        long started = frame.probe().now();
        callers.startPresentation(scheduler.registryForWorld().callers());
        try {
            runFunctions(realDeltaNanos);
        } finally {
            endRestrictions();
        }
        frame.probe().step("presentation", "", started, 0);
        if (display != null && !drawingFailed) {
            draw(display);
        }
    }

    /** The presentation functions, or the drawing, that are running now. Any thread may ask. */
    public List<RunningCall> runningCalls() {
        return drawing ? List.of(new RunningCall(DRAWING, "render", gameThread)) : scheduler.runningCalls();
    }

    public TickScheduler scheduler() {
        return scheduler;
    }

    public WorldHost cosmetics() {
        return cosmetics;
    }

    @Override
    public TickHandle register(TickSpec spec, TickFunction function) {
        callers.requireGameThread("Registering a presentation function");
        TickHandle handle = scheduler.register(spec, function);
        if (spec.owner().isEmpty()) {
            unowned.put(handle, function.getClass());
        }
        // What the program or a presentation has added, such as a menu, is not the simulation's to take back.
        if (frame.isSimulating() || !(spec.owner().isEmpty() || isRunning())) {
            world.rewindPresentationFunction(spec, function, handle);
        }
        return handle;
    }

    @Override
    public boolean isRunning() {
        return callers.isPresenting();
    }

    @Override
    public float blend() {
        return frame.isSimulating() ? 1 : blend;
    }

    @Override
    public Matrix4f lastFrameMatrix(Actor actor, Matrix4f dest) {
        callers.requireGameThread("Presentation.lastFrameMatrix");
        return world.lastFrameMatrix(actor, dest);
    }

    @Override
    public Vector2f unseenMouseMotion(Vector2f dest) {
        return frame.isSimulating() ? dest.zero() : world.input().unseenMouseMotion(dest);
    }

    @Override
    public World cosmeticWorld() {
        if (frame.isSimulating()) {
            throw new IllegalStateException(
                    "A frame cannot use the cosmetic actors, since the game must not depend on them.");
        }
        return cosmetics.world();
    }

    /** Ends the cosmetic actors. The scheduler is closed apart, after the plugins have stopped. */
    @Override
    public void close() {
        runRestricted(cosmetics::close);
    }

    private void followClocks(double speed) {
        boolean paused = simulation.isPaused() || simulation.mode() != FrameMode.ALL;
        if (scheduler.isPaused() != paused) {
            scheduler.setPaused(paused);
        }
        double dilation = Math.min(simulation.timeDilation() * speed, Double.MAX_VALUE);
        if (scheduler.timeDilation() != dilation) {
            scheduler.setTimeDilation(dilation);
        }
    }

    private void runFunctions(long realDeltaNanos) {
        cosmetics.frameOpened();
        try {
            scheduler.startFrame(realDeltaNanos, start);
            cosmetics.frameStarted();
            scheduler.runGroup(TickGroup.END_PHYSICS);
            cosmetics.physicsEnded();
            scheduler.endFrame();
        } catch (TickFailedException first) {
            addFailure(first);
            for (Throwable later : first.getSuppressed()) {
                addFailure((TickFailedException) later);
            }
        } finally {
            endCosmeticFrame();
        }
    }

    private void catchUp() {
        try {
            world.presentationStarted(blend);
        } catch (RuntimeException | Error e) {
            frame.addFailure(COSMETICS, "", e);
        }
        if (display != null) {
            display.presentationStarted();
        }
    }

    private void endCosmeticFrame() {
        try {
            cosmetics.frameEnded();
        } catch (RuntimeException | Error e) {
            frame.addFailure("Component.end", "", e);
        }
        try {
            world.presentationFunctionsEnded();
        } catch (RuntimeException | Error e) {
            frame.addFailure(COSMETICS, "", e);
        }
    }

    private void endRestrictions() {
        world.presentationEnded();
        callers.endPresentation();
        callers.noteCall(null);
    }

    private void draw(Display target) {
        long started = frame.probe().now();
        drawing = true;
        try {
            target.showPresentation();
        } catch (Exception | Error e) {
            if (frame.addFailure(DRAWING, "render", e)) {
                // The run keeps going, and must not fail in the same way for every picture.
                drawingFailed = true;
            }
        } finally {
            drawing = false;
            frame.probe().step(DRAWING, "render", started, 1);
        }
    }

    /** The presentations' scheduler counts its own frames, so the failure is made again with the game's. */
    private void addFailure(TickFailedException failure) {
        frame.addFailure(failure.function(), failure.owner(), requireNonNull(failure.getCause()));
    }
}
