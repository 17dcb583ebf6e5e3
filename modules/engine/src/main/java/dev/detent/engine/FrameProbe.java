package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickProfiler;
import dev.detent.tick.TickSpan;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.scheduler.RunningCall;
import dev.detent.tick.scheduler.TickScheduler;
import dev.detent.tick.scheduler.probe.Probe;
import org.jspecify.annotations.Nullable;

/** Times the engine's own part of a frame. That frame is wider than the scheduler's, so it is reported in its place. */
final class FrameProbe implements TickProfiler {
    private final @Nullable TickProfiler profiler;
    private final Probe probe;
    private final Thread gameThread = Thread.currentThread();
    private long droppedNanos;
    private @Nullable String hookName;
    private String hookOwner = "";

    FrameProbe(@Nullable TickProfiler profiler) {
        this.profiler = profiler;
        probe = Probe.of(profiler);
    }

    @Override
    public void spanEnded(TickSpan span) {
        if (span.kind() == TickSpan.Kind.FRAME) {
            droppedNanos = span.droppedNanos();
        } else {
            requireNonNull(profiler).spanEnded(span);
        }
    }

    @Override
    public boolean timesEachFunction() {
        return probe.timesEachFunction();
    }

    /** Builds a scheduler that reports through this, if there is a profiler. */
    TickScheduler build(TickScheduler.Builder scheduler) {
        return (profiler == null ? scheduler : scheduler.profiler(this)).build();
    }

    void startFrame(long number) {
        droppedNanos = 0;
        probe.startFrame(number);
    }

    void endFrame(Failures failures) {
        Throwable thrown = probe.endFrame(droppedNanos);
        if (thrown != null) {
            failures.add("profiler", "", thrown);
        }
    }

    /** The start of a step. */
    long now() {
        return probe.now();
    }

    /** Reports a step of the engine that has just ended. */
    void step(String name, long start) {
        probe.step(name, "", start, 0);
    }

    /** The hook that is running, if any. Any thread may ask. */
    @Nullable
    RunningCall runningHook() {
        String name = hookName;
        return name == null ? null : new RunningCall(name, hookOwner, gameThread);
    }

    void runHook(String name, String pluginId, Runnable hook) {
        hookOwner = pluginId;
        hookName = name;
        long start = probe.now();
        try {
            ContextLoader.run(hook);
        } finally {
            hookName = null;
            probe.called(TickSpan.Kind.STEP, name, pluginId, hook, start);
        }
    }
}
