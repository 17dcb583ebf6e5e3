package dev.detent.tick.scheduler.run;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.graph.PackedTickPlacement;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.plan.FramePlan;
import dev.detent.tick.scheduler.plan.TickFunctionRegistry;
import dev.detent.tick.scheduler.plan.TickStage;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import org.jspecify.annotations.Nullable;

/**
 * Runs a frame's stages in order: all at once, or as far as the host asks each time (rule W5). To <i>release</i> a
 * stage is to make its game-thread calls and hand out its any-thread calls.
 */
public final class TickFrameRunner {
    private static final int TIMER_STAGE = TickGroup.POST_UPDATE_WORK.ordinal();

    private final FrameClocks clocks;
    private final TickFunctionRegistry registry;
    private final FramePlan plan;
    private final TickStageRunner stages;
    private final TimerQueue timers;
    private final CurrentFrame frame;
    private final ProfilerProbe probe;

    /** The first stage that has not been released. */
    private int next;

    private boolean barrierPending;

    public TickFrameRunner(
            FrameClocks clocks,
            TickFunctionRegistry registry,
            FramePlan plan,
            TickStageRunner stages,
            TimerQueue timers,
            CurrentFrame frame) {
        this.clocks = clocks;
        this.registry = registry;
        this.plan = plan;
        this.stages = stages;
        this.timers = timers;
        this.frame = frame;
        probe = frame.probe();
    }

    /** Runs the host's work and then the executor's, advances the clocks and plans the frame. */
    public void start(long realDelta, Runnable first, GameThreadExecutor executor) {
        clocks.nextFrame();
        try {
            first.run();
        } catch (Throwable failure) {
            frame.addFailure("frame start", "", failure);
        }
        executor.runAll(frame);
        long start = probe.now();
        clocks.advance(realDelta);
        registry.startFrame();
        probe.step("planning", "", start, 0);
        next = 0;
    }

    /** Runs the stages before the next one of a group, and then releases that one. */
    public void release(TickGroup group, boolean blocking) {
        int target = next + Math.floorMod(group.ordinal() - next, PackedTickPlacement.GROUPS);
        if (target >= plan.stages().size()) {
            throw new IllegalStateException(group + " has already been released in this frame.");
        }
        while (next < target) {
            releaseNext(false);
        }
        releaseNext(!blocking);
        if (blocking) {
            completeBarrier();
        }
    }

    /** Waits at the barrier of the stage released last, if that has not been done, and runs its waves. */
    public void completeBarrier() {
        if (barrierPending) {
            barrierPending = false;
            stages.barrier(plan.stages().get(next - 1).group());
            runWaves();
            if (next % PackedTickPlacement.GROUPS == 0) {
                stages.endPass();
            }
        }
    }

    /** Runs the rest of the frame. */
    public void finish() {
        // A wave can add a collection, and a host can add newcomers after the last barrier.
        do {
            while (next < plan.stages().size()) {
                releaseNext(false);
            }
            completeBarrier();
            runWaves();
        } while (next < plan.stages().size());
        stages.endPass();
        registry.endFrame();
    }

    private void releaseNext(boolean handOver) {
        completeBarrier();
        if (next == TIMER_STAGE) {
            timers.fireDue();
            runWaves();
        }
        barrierPending = true;
        stages.release(plan.stages().get(next++), handOver);
    }

    private void runWaves() {
        for (TickStage wave = nextWave(); wave != null; wave = nextWave()) {
            stages.release(wave, false);
            stages.barrier(TickGroup.NEWLY_SPAWNED);
            plan.endWave(wave);
        }
    }

    private @Nullable TickStage nextWave() {
        long start = probe.now();
        TickStage wave = registry.joinAfter(next - 1);
        if (wave != null) {
            probe.step("planning", "", start, 0);
        }
        return wave;
    }
}
