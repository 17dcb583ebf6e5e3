package dev.detent.tick.scheduler.host;

import dev.detent.tick.TickFailedException;
import dev.detent.tick.scheduler.probe.ProfilerProbe;
import dev.detent.tick.scheduler.time.FrameClocks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The running frame's number, failures and profiler spans. For the game thread.
 *
 * <p>A frame runs to its end whatever throws (rule C7), so failures are collected here and thrown afterwards. Whoever
 * runs the frame calls {@link #open}, {@link #close} and {@link #throwFailures}, in that order. That is the scheduler
 * when it works alone, and otherwise the engine, whose frame has work before and after the scheduler's.
 */
public final class CurrentFrame {
    private final FrameClocks clocks;
    private final ProfilerProbe probe;
    private final @Nullable Consumer<TickFailedException> keepGoingListener;
    private final List<TickFailedException> failures = new ArrayList<>();
    private @Nullable String outsideWork;
    private boolean simulating;

    /** With a listener, failures go to it and are never thrown. */
    public CurrentFrame(
            FrameClocks clocks, ProfilerProbe probe, @Nullable Consumer<TickFailedException> keepGoingListener) {
        this.clocks = clocks;
        this.probe = probe;
        this.keepGoingListener = keepGoingListener;
    }

    /** The number of the running frame, counted from 1; between frames, that of the last. */
    public long number() {
        return clocks.frame();
    }

    /** Reports the game thread's spans to the profiler. */
    public ProfilerProbe probe() {
        return probe;
    }

    /** Starts the next frame's span. The number advances later, when the scheduler starts its part of that frame. */
    public void open() {
        failures.clear();
        outsideWork = null;
        probe.startFrame();
    }

    /** Ends the frame's span. If the profiler threw during the frame, that is the frame's last failure. */
    public void close() {
        Throwable thrown = probe.endFrame(clocks.droppedNanos());
        if (thrown != null) {
            addFailure("profiler", "", thrown);
        }
    }

    /** Whether failures go to a listener, and the code that threw is stopped. */
    public boolean keepsGoing() {
        return keepGoingListener != null;
    }

    /** Whether an engine is running the frame's own work, as opposed to the presentation that may follow it. */
    public boolean isSimulating() {
        return simulating;
    }

    public void setSimulating(boolean running) {
        simulating = running;
    }

    /** Notes that the frame has run a task whose timing nothing in the simulation decided. */
    public void noteOutsideWork(String name) {
        outsideWork = name;
    }

    /** The name of one such task of this frame, if there was any. */
    public @Nullable String outsideWork() {
        return outsideWork;
    }

    /** Records a failure, and returns whether the function, timer or hook that threw must be stopped. */
    public boolean addFailure(String name, String owner, Throwable cause) {
        failures.add(new TickFailedException(name, owner, number(), cause));
        return keepGoingListener != null;
    }

    /** Whether something has thrown in this frame, and no listener takes failures. */
    public boolean willThrow() {
        return keepGoingListener == null && !failures.isEmpty();
    }

    /** Drops the failures so far, of a frame that is taken back. */
    public void forgetFailures() {
        failures.clear();
    }

    /** Hands the failures so far to the keep-going listener, if there is one. */
    public void notifyListener() {
        if (keepGoingListener != null && !failures.isEmpty()) {
            takeFailures().forEach(keepGoingListener);
        }
    }

    /** Throws the frame's first failure with the later ones suppressed, unless there is a listener to take them. */
    public void throwFailures() {
        notifyListener();
        if (!failures.isEmpty()) {
            List<TickFailedException> all = takeFailures();
            TickFailedException first = all.get(0);
            all.subList(1, all.size()).forEach(first::addSuppressed);
            throw first;
        }
    }

    private List<TickFailedException> takeFailures() {
        List<TickFailedException> all = List.copyOf(failures);
        failures.clear();
        return all;
    }
}
