package dev.detent.engine;

import dev.detent.engine.pacing.FrameBacklog;
import dev.detent.engine.pacing.PresentationPacer;
import dev.detent.engine.replay.RunOptions;
import dev.detent.scene.Scene;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.world.runtime.WorldHost;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** Turns the real time between two presentations into an engine's frames. For the game thread. */
final class RealTimeLoop {
    private final RunOptions options;
    private final FrameJournal journal;
    private final FrameRunner runner;
    private final CurrentFrame frame;
    private final WorldHost world;
    private final FrameBacklog backlog;
    private final LongConsumer simulate;
    private final BooleanSupplier hasEnded;
    private double speed = 1;

    /** @param simulate runs one frame with a delta, and leaves it open */
    RealTimeLoop(
            RunOptions options,
            FrameJournal journal,
            FrameRunner runner,
            CurrentFrame frame,
            WorldHost world,
            FrameBacklog backlog,
            LongConsumer simulate,
            BooleanSupplier hasEnded) {
        this.options = options;
        this.journal = journal;
        this.runner = runner;
        this.frame = frame;
        this.world = world;
        this.backlog = backlog;
        this.simulate = simulate;
        this.hasEnded = hasEnded;
    }

    /** Gives the elapsed time to {@code advance}, as often as the display or the rate allows, until the run ends. */
    void run(LongConsumer advance) {
        PresentationPacer pacer = new PresentationPacer(
                world.input().hasRealWindow()
                        ? PresentationPacer.WINDOW_LIMIT
                        : Math.max(options.rate().orElse(0), Scene.DEFAULT_RATE));
        while (!hasEnded.getAsBoolean()) {
            advance.accept(pacer.awaitNext());
        }
    }

    /** Returns how far the presentation after them must blend. The last frame stays open. */
    float runDueFrames(long elapsedNanos, long lastFrame) {
        if (options.rate().isEmpty() && !journal.isReplay()) {
            if (mayRunFrame(lastFrame)) {
                simulate.accept((long) (elapsedNanos * speed));
            }
            return 1;
        }
        world.enableBlending();
        // Frames are left over only if a call has thrown, and would pile up for a program that catches and goes on.
        backlog.dropWholeFrames(nextDeltaNanos());
        backlog.add(elapsedNanos, speed);
        while (mayRunFrame(lastFrame) && backlog.covers(nextDeltaNanos())) {
            runner.close();
            runner.throwFailures();
            backlog.take(nextDeltaNanos());
            simulate.accept(nextDeltaNanos());
        }
        if (mayRunFrame(lastFrame)) {
            return backlog.fractionOf(nextDeltaNanos());
        }
        backlog.dropWholeFrames(nextDeltaNanos());
        return 1;
    }

    double speed() {
        return speed;
    }

    void setSpeed(double factor) {
        speed = factor;
    }

    long droppedNanos() {
        return backlog.droppedNanos();
    }

    private boolean mayRunFrame(long lastFrame) {
        return speed > 0 && journal.playedFrames() < lastFrame && !hasEnded.getAsBoolean();
    }

    private long nextDeltaNanos() {
        long next = frame.number() + 1;
        return journal.deltaOr(options.deltaNanos(next), next);
    }
}
