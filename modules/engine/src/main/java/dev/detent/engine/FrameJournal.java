package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.plugins.InstalledPlugins;
import dev.detent.engine.replay.RandomInput;
import dev.detent.engine.replay.RunRecorder;
import dev.detent.engine.replay.RunReplayer;
import dev.detent.engine.replay.RunSetup;
import dev.detent.engine.saves.FoundSave;
import dev.detent.engine.saves.LoadJournal;
import dev.detent.engine.state.EngineState;
import dev.detent.plugin.Location;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.walk.StateDigest;
import dev.detent.tick.scheduler.host.CurrentFrame;
import dev.detent.world.actions.ActionInput;
import dev.detent.world.input.InputBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each of an engine's frames its input, and records or checks the frame afterwards. */
final class FrameJournal implements LoadJournal, AutoCloseable {
    private final InputBuffer input;
    private final InstalledPlugins plugins;
    private final EngineState state;
    private final @Nullable RunReplayer replayer;
    private @Nullable RandomInput randomInput;
    private @Nullable RunRecorder recorder;

    /** See {@link Engine#playedFrames}. */
    private long played;

    /** A place in the run's input. */
    record Mark(long played, RunReplayer.@Nullable Mark replay) {}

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
    void record(Path file, RunSetup setup, @Nullable SavedGame start, Consumer<String> warnings) {
        recorder = new RunRecorder(file, start == null ? setup : setup.startingFromSave(played), warnings);
        if (start != null && !recorder.addLoad(start.content)) {
            warnings.accept("the save is too large for the recording, so a replay needs it with --load");
        }
        recorder.frameStarted(0, input.ofFrame(), 0);
    }

    long playedFrames() {
        return played;
    }

    /** Whether people hold the controls, which a restore must then leave alone. */
    boolean hasPlayers() {
        return input.hasRealWindow() && replayer == null && randomInput == null;
    }

    /** The commands of a frame that is taken back must not arrive, even where the controls stay as they are. */
    void dropFramesCommands() {
        input.dropFramesCommands();
    }

    Mark mark() {
        return new Mark(played, replayer == null ? null : replayer.mark());
    }

    void reset(Mark mark) {
        played = mark.played();
        if (replayer != null) {
            replayer.reset(requireNonNull(mark.replay()));
        }
    }

    long lastRecordedFrame() {
        return requireNonNull(replayer).lastFrame();
    }

    /** Refuses a save from a frame that the replay's recording does not have. */
    void requireRecorded(long playedFrames, Location save) {
        if (replayer != null) {
            replayer.requireFrame(playedFrames, save);
        }
    }

    /** Goes on after another frame, which a replay's recording has. */
    void moveTo(long playedFrames, Location save) {
        played = playedFrames;
        if (replayer != null) {
            replayer.moveTo(playedFrames, save);
            input.showReplayedScreen();
        }
    }

    boolean isReplay() {
        return replayer != null;
    }

    boolean isReplayOver() {
        return replayer != null && !replayer.hasNextFrame();
    }

    /** The delta of the coming frame, given its number in the game. It is the recorded one in a replay. */
    long deltaOr(long deltaNanos, long nextFrame) {
        return replayer == null ? deltaNanos : replayer.nextDeltaNanos(nextFrame);
    }

    void frameOpened() {
        if (replayer != null) {
            replayer.startFrame();
        }
        if (randomInput != null) {
            randomInput.feedFrame(played);
        }
        played++;
    }

    /** Call it when the frame has its input, and no tick function has run. */
    void inputSampled(CurrentFrame frame, long deltaNanos) {
        state.inputSampled();
        if (recorder != null) {
            if (frame.outsideWork() != null) {
                recorder.noteGap("frame " + played + " ran the task " + frame.outsideWork()
                        + ", which reached the executor from outside the game; send it with InputFeed.send instead");
            }
            recorder.frameStarted(frame.number(), input.ofFrame(), deltaNanos);
        }
    }

    /** Notes that the run has done something that a replay will not. */
    void noteGap(String reason) {
        if (recorder != null) {
            recorder.noteGap(reason);
        }
    }

    @Override
    public Optional<FoundSave> replayedLoad() {
        return replayer == null ? Optional.empty() : replayer.recordedLoad();
    }

    @Override
    public void recordLoad(@Nullable SaveContent save) {
        if (recorder != null && !recorder.addLoad(save)) {
            recorder.noteGap("the load after frame " + played + " would pass its limit on saves");
        }
    }

    /** Whether {@link #frameEnded} has anything to do. */
    boolean needsDigests() {
        return (recorder != null && recorder.isRecording()) || (replayer != null && replayer.isComparing());
    }

    /** Returns the replay's first mismatch, if this frame is it. */
    @Nullable
    ReplayMismatchException frameEnded() {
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
        return new ReplayMismatchException(played, replayer.setupDifferences(backends));
    }

    @Override
    public void close() {
        if (recorder != null) {
            recorder.close();
        }
    }
}
