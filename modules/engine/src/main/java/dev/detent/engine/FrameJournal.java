package dev.detent.engine;

import dev.detent.engine.plugins.InstalledPlugins;
import dev.detent.engine.replay.RandomInput;
import dev.detent.engine.replay.RunRecorder;
import dev.detent.engine.replay.RunReplayer;
import dev.detent.engine.state.EngineState;
import dev.detent.state.walk.StateDigest;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.world.actions.ActionInput;
import dev.detent.world.input.InputBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives each of an engine's frames its input, and records or checks the frame afterwards. */
final class FrameJournal implements AutoCloseable {
    private final InputBuffer input;
    private final InstalledPlugins plugins;
    private final EngineState state;
    private final @Nullable RunReplayer replayer;
    private @Nullable RandomInput randomInput;
    private @Nullable RunRecorder recorder;

    /** Make it before the plugins are installed, since they may ask for the recorded screen. */
    FrameJournal(InputBuffer input, InstalledPlugins plugins, EngineState state, @Nullable RunReplayer replayer) {
        this.input = input;
        this.plugins = plugins;
        this.state = state;
        this.replayer = replayer;
        if (replayer != null) {
            input.replayFrom(replayer.input());
        }
    }

    /** Feeds random input from now on, unless this is a replay. */
    void playAtRandom(long seed, ActionInput actions) {
        randomInput = replayer == null ? new RandomInput(seed, input, actions) : null;
    }

    /** Starts to record, with frame 0. Call it when the scene has loaded, so that a failed start replaces no file. */
    void record(RunRecorder started) {
        recorder = started;
        started.frameStarted(0, input.ofFrame(), 0);
    }

    boolean isReplay() {
        return replayer != null;
    }

    boolean isReplayOver() {
        return replayer != null && !replayer.hasNextFrame();
    }

    /** The delta of the coming frame, which is the recorded one in a replay. */
    long deltaOr(long deltaNanos) {
        return replayer == null ? deltaNanos : replayer.nextDeltaNanos();
    }

    void frameOpened() {
        if (replayer != null) {
            replayer.startFrame();
        }
        if (randomInput != null) {
            randomInput.feedFrame();
        }
    }

    /** Call it when the frame has its input, and no tick function has run. */
    void inputSampled(CurrentFrame frame, long deltaNanos) {
        if (recorder != null) {
            if (frame.outsideWork() != null) {
                recorder.noteGap("frame " + frame.number() + " ran the task " + frame.outsideWork()
                        + ", which reached the executor from outside the game; send it with InputFeed.send instead");
            }
            recorder.frameStarted(frame.number(), input.ofFrame(), deltaNanos);
        }
    }

    void saveLoaded(long afterFrame) {
        if (recorder != null) {
            recorder.noteGap("a save was loaded after frame " + afterFrame);
        }
    }

    void pluginsReloaded(long nextFrame) {
        if (recorder != null) {
            recorder.noteGap("plugins were reloaded before frame " + nextFrame);
        }
    }

    /** Whether {@link #frameEnded} has anything to do. */
    boolean needsDigests() {
        return (recorder != null && recorder.isRecording()) || (replayer != null && replayer.isComparing());
    }

    /** Returns the replay's first mismatch, if this frame is it. */
    @Nullable
    ReplayMismatchException frameEnded(long frame) {
        StateDigest digest = state.digest();
        if (recorder != null) {
            plugins.forEachBackend(recorder::noteBackend);
            recorder.frameEnded(digest);
        }
        if (replayer == null || !replayer.isComparing() || replayer.matches(digest)) {
            return null;
        }
        Map<String, String> backends = new TreeMap<>();
        plugins.forEachBackend(backends::put);
        return new ReplayMismatchException(frame, replayer.setupDifferences(backends));
    }

    @Override
    public void close() {
        if (recorder != null) {
            recorder.close();
        }
    }
}
