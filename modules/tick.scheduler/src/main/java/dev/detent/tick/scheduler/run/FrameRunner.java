package dev.detent.tick.scheduler.run;

import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.graph.Placement;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.tick.scheduler.plan.Plan;
import dev.detent.tick.scheduler.plan.Registry;
import dev.detent.tick.scheduler.plan.Stage;
import dev.detent.tick.scheduler.probe.Probe;
import dev.detent.tick.scheduler.time.Clocks;
import dev.detent.tick.scheduler.timer.TimerQueue;
import org.jspecify.annotations.Nullable;

/** Walks a frame through its stages, at once or as far as a host asks each time (W5). */
public final class FrameRunner {
    private static final int TIMER_STAGE = TickGroup.POST_UPDATE_WORK.ordinal();

    private final Clocks clocks;
    private final Registry registry;
    private final Plan plan;
    private final StageRunner stages;
    private final TimerQueue timers;
    private final CurrentFrame frame;
    private final Probe probe;

    /** The first stage that has not been released. */
    private int next;

    private boolean barrierPending;

    /** A runner for the game thread. */
    public FrameRunner(
            Clocks clocks, Registry registry, Plan plan, StageRunner stages, TimerQueue timers, CurrentFrame frame) {
        this.clocks = clocks;
        this.registry = registry;
        this.plan = plan;
        this.stages = stages;
        this.timers = timers;
        this.frame = frame;
        probe = frame.probe();
    }

    /** Runs the host's work and that which was handed in, advances the clocks and plans the frame. */
    public void start(long realDelta, Runnable first, Inbox inbox) {
        clocks.nextFrame();
        try {
            first.run();
        } catch (Throwable failure) {
            frame.addFailure("frame start", "", failure);
        }
        inbox.runAll(frame);
        long start = probe.now();
        clocks.advance(realDelta);
        registry.startFrame();
        probe.step("planning", "", start, 0);
        next = 0;
    }

    /** Runs whatever comes before the next pass through a group, and releases that. */
    public void release(TickGroup group, boolean blocking) {
        int target = next + Math.floorMod(group.ordinal() - next, Placement.GROUPS);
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
            if (next % Placement.GROUPS == 0) {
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
        for (Stage wave = nextWave(); wave != null; wave = nextWave()) {
            stages.release(wave, false);
            stages.barrier(TickGroup.NEWLY_SPAWNED);
            plan.endWave(wave);
        }
    }

    private @Nullable Stage nextWave() {
        long start = probe.now();
        Stage wave = registry.joinAfter(next - 1);
        if (wave != null) {
            probe.step("planning", "", start, 0);
        }
        return wave;
    }
}
