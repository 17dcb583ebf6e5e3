package dev.detent.engine.state;

import dev.detent.tick.api.host.CallerCheck;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Whether an engine rolls back in every frame, as a comparison of runs asks it to. It then runs each frame once as a
 * trial, restores the snapshot from before, and runs it again. For the game thread.
 */
public final class TrialFrames {
    private final CallerCheck callers;
    private @Nullable Consumer<@Nullable Object> callObserver;
    private @Nullable String refusal;
    private boolean wanted;
    private volatile boolean running;

    TrialFrames(CallerCheck callers) {
        this.callers = callers;
    }

    public void start() {
        wanted = true;
    }

    public boolean areWanted() {
        return wanted;
    }

    /** Whether the frame that is running will be taken back. Any thread may ask. */
    public boolean isRunning() {
        return running;
    }

    /** Why the trials have stopped, if a snapshot could not be taken. */
    public Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    public void stop(String reason) {
        wanted = false;
        refusal = reason;
    }

    /** Runs a trial and its restore, which no observer of calls sees. */
    public void run(Runnable trial) {
        running = true;
        callers.observeCalls(null);
        try {
            trial.run();
        } finally {
            running = false;
            callers.observeCalls(callObserver);
        }
    }

    void observeCalls(@Nullable Consumer<@Nullable Object> observer) {
        callObserver = observer;
        callers.observeCalls(observer);
    }
}
