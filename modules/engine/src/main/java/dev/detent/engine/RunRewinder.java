package dev.detent.engine;

import static java.util.Objects.requireNonNull;

import dev.detent.engine.saves.RunSaver;
import dev.detent.engine.saves.SaveService;
import dev.detent.engine.state.EngineRewinder;
import dev.detent.engine.state.TrialFrames;
import org.jspecify.annotations.Nullable;

/**
 * Takes a whole run to another moment, for the program that drives it. Unlike a rewind that gameplay asks for, that
 * also moves the place in a recording or in random input, and the game's own checkpoints. For the game thread, between
 * frames.
 */
final class RunRewinder {
    private final EngineRewinder rewinder;
    private final RunSaver saver;
    private final SaveService saves;
    private final FrameJournal journal;
    private final ExitRequest exit;
    private @Nullable GameSnapshot beforeTrial;

    RunRewinder(EngineRewinder rewinder, RunSaver saver, SaveService saves, FrameJournal journal, ExitRequest exit) {
        this.rewinder = rewinder;
        this.saver = saver;
        this.saves = saves;
        this.journal = journal;
        this.exit = exit;
    }

    GameSnapshot newSnapshot() {
        return new GameSnapshot(rewinder.newCopy());
    }

    GameSnapshot capture(GameSnapshot snapshot) {
        rewinder.capture(snapshot.copy, true);
        snapshot.journal = journal.mark();
        snapshot.saves = saves.mark();
        snapshot.exitCode = exit.byFrame;
        return snapshot;
    }

    void restore(GameSnapshot snapshot) {
        rewinder.requireRestorable(snapshot.copy);
        journal.noteGap("a snapshot was restored after frame " + journal.playedFrames());
        journal.dropFramesCommands();
        restore(snapshot, journal.hasPlayers());
    }

    /** Loads a save, and goes on from its place in a recording or in random input. */
    void load(SavedGame saved, boolean keepsControls) {
        long played = RunSaver.playedFramesOf(saved.content, saved.place);
        journal.requireRecorded(played, saved.place);
        saves.replacingState(() -> saver.load(saved.content, saved.place, keepsControls));
        journal.noteGap("a save was loaded after frame " + journal.playedFrames());
        journal.moveTo(played, saved.place);
    }

    /** Runs a frame and takes it back. If no snapshot can be taken, that ends the trials instead. */
    void tryFrame(TrialFrames trials, Runnable frame) {
        GameSnapshot before;
        try {
            before = capture(beforeTrial != null ? beforeTrial : newSnapshot());
        } catch (IllegalStateException refusal) {
            trials.stop(String.valueOf(refusal.getMessage()));
            return;
        }
        beforeTrial = before;
        trials.run(() -> {
            frame.run();
            restore(before, false);
        });
    }

    private void restore(GameSnapshot snapshot, boolean keepsControls) {
        try {
            saves.replacingState(() -> rewinder.restore(snapshot.copy, keepsControls));
        } finally {
            // The restore is complete even if a game's code has thrown.
            journal.reset(requireNonNull(snapshot.journal));
            saves.reset(requireNonNull(snapshot.saves));
            exit.byFrame = snapshot.exitCode;
        }
    }
}
