package dev.detent.engine.replay;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.recording.RecordingFile;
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

    /** Refuses a replay with no save, if the recorded run started from one. */
    public void requireStartFromScene() {
        if (setup.savedFrame().isPresent()) {
            throw new InputException(
                    place,
                    "the recorded run started from a save that was made after frame " + firstFrame()
                            + "; give that save with --load");
        }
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
