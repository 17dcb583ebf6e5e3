package dev.detent.engine.replay;

import dev.detent.engine.saves.FoundSave;
import dev.detent.engine.saves.LoadJournal;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.recording.RecordedLoads;
import dev.detent.state.recording.RecordingFile;
import dev.detent.state.save.file.SaveFiles;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/** A recording with its set-up, both checked. Immutable, and safe on any thread. */
public record RecordedRun(Location place, RecordingFile file, RunSetup setup) {
    /** @throws InputException if the file is missing, damaged, too large or no recording */
    public static RecordedRun read(Path path) {
        RecordingFile file = RecordingFile.read(path);
        try {
            return new RecordedRun(Location.of(path), file, new RunSetup(file.setup()));
        } catch (InputException e) {
            throw new InputException(Location.of(path), "the recording's set-up is damaged: " + e.getMessage(), e);
        }
    }

    /** How many frames had been played when it began, which is above 0 only if its run started from a save. */
    public long firstFrame() {
        return setup.savedFrame().orElse(0);
    }

    public long lastFrame() {
        return firstFrame() + file.frames();
    }

    /**
     * The save that the recorded run started from, if it did.
     *
     * @throws InputException if that save was too large for the recording
     */
    public Optional<FoundSave> startingSave() {
        if (setup.savedFrame().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(loadAfter(RecordedLoads.START)
                .orElseThrow(() -> new InputException(
                        place,
                        "the recorded run started from a save that was made after frame " + firstFrame()
                                + ", and is too large for a recording; give that save with --load")));
    }

    /** Like {@link LoadJournal#replayedLoad}, for a frame by its number in the file. */
    Optional<FoundSave> loadAfter(long frame) {
        if (!file.loads().has(frame)) {
            return Optional.empty();
        }
        InputStream save = file.loads()
                .saveAfter(frame)
                .orElseThrow(() -> new InputException("the recorded run found no such save, or could not read it"));
        return Optional.of(new FoundSave(SaveFiles.read(save, place), place, false));
    }

    /** Why a replay may differ, as one safe line. */
    public Optional<String> gap() {
        return file.gap()
                .map(reason -> reason.codePoints()
                        .limit(300)
                        .map(point -> Character.isISOControl(point) ? ' ' : point)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString());
    }
}
