package dev.detent.engine;

import dev.detent.engine.monitor.FrameMeter;
import dev.detent.engine.plugins.EngineSystems;
import dev.detent.engine.plugins.FrameHooks;
import dev.detent.engine.saves.SaveService;
import dev.detent.tick.TickFailedException;
import dev.detent.tick.TickGroup;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.world.runtime.DebugDrawBuffer;
import dev.detent.world.runtime.WorldHost;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the steps of an engine's frame, in their order. A frame stays open for the profiler until {@link #close}, so
 * that the presentation after it shows in the same span.
 */
final class FrameRunner {
    private final TickScheduler scheduler;
    private final CallerCheck callers;
    private final CurrentFrame frame;
    private final WorldHost world;
    private final FrameHooks startHooks;
    private final FrameHooks endHooks;
    private final DebugDrawBuffer debug;
    private final FrameMeter meter;
    private final FrameJournal journal;
    private final SaveService saves;
    private final Consumer<ReplayMismatchException> onMismatch;
    private final Runnable frameStart = this::loadLevelsAndRunHooks;

    private boolean open;
    private @Nullable ReplayMismatchException mismatch;

    FrameRunner(
            EngineSystems engine,
            CurrentFrame frame,
            DebugDrawBuffer debug,
            FrameMeter meter,
            FrameJournal journal,
            SaveService saves,
            Consumer<ReplayMismatchException> onMismatch) {
        scheduler = engine.scheduler();
        callers = scheduler.registryForWorld().callers();
        world = engine.world();
        startHooks = engine.startHooks();
        endHooks = engine.endHooks();
        this.frame = frame;
        this.debug = debug;
        this.meter = meter;
        this.journal = journal;
        this.saves = saves;
        this.onMismatch = onMismatch;
    }

    void open() {
        frame.open();
        open = true;
    }

    /** Runs the open frame to its end, whatever its functions throw. */
    void simulate(long deltaNanos) {
        meter.frameStarted();
        try {
            runSteps(deltaNanos, false);
            saves.carryOutRequests();
            recordOrCompare();
        } catch (Error abandoned) {
            // Closing the engine would otherwise save half a frame.
            saves.dropRequests();
            throw abandoned;
        } finally {
            meter.frameEnded(frame.number(), deltaNanos, scheduler.tickCount(), world.actorCount());
        }
    }

    /** Runs a frame that will be taken back. It is not recorded, and its requests and its failures do not count. */
    void simulateTrial(long deltaNanos) {
        try {
            runSteps(deltaNanos, true);
        } finally {
            frame.forgetFailures();
        }
    }

    private void runSteps(long deltaNanos, boolean trial) {
        frame.setSimulating(true);
        world.input().setInFrame(true);
        try {
            debug.clear();
            journal.frameOpened();
            world.frameOpened();
            try {
                scheduler.startFrame(deltaNanos, frameStart);
                runWorldStep("world: frame start", WorldHost::frameStarted);
                if (!trial) {
                    journal.inputSampled(frame, deltaNanos);
                }
                scheduler.runGroup(TickGroup.END_PHYSICS);
                runWorldStep("world: publishing poses", WorldHost::physicsEnded);
                scheduler.endFrame();
            } finally {
                endDestroyedActors();
            }
            endHooks.run();
            world.frameClosed();
        } finally {
            frame.setSimulating(false);
            world.input().setInFrame(false);
        }
    }

    /** Does for the state so far what the end of each frame does. */
    void recordOrCompare() {
        if (journal.needsDigests()) {
            long start = frame.probe().now();
            mismatch = journal.frameEnded();
            if (open) {
                frame.probe().step("digest", "", start, 0);
            }
        }
    }

    /** Ends the frame's span, if one is open. */
    void close() {
        if (open) {
            open = false;
            frame.close();
        }
    }

    /** Throws what has failed since the last call. A function's failure comes first, since it explains a mismatch. */
    void throwFailures() {
        ReplayMismatchException found = mismatch;
        mismatch = null;
        try {
            frame.throwFailures();
        } catch (TickFailedException failure) {
            if (found != null) {
                failure.addSuppressed(found);
            }
            throw failure;
        }
        if (found != null) {
            onMismatch.accept(found);
        }
    }

    private void loadLevelsAndRunHooks() {
        if (world.isLoading()) {
            callers.noteCall("Level.load");
            try {
                runWorldStep("world: loading levels", WorldHost::continueLoading);
            } catch (RuntimeException | Error e) {
                frame.addFailure("Level.load", "", e);
            }
            callers.noteCall(null);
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
        callers.noteCall("Component.end");
        try {
            world.frameEnded();
        } catch (RuntimeException | Error e) {
            frame.addFailure("Component.end", "", e);
            frame.notifyListener();
        }
        callers.noteCall(null);
        frame.probe().step("world: frame end", "", start, 0);
    }
}
