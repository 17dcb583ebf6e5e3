package dev.detent.engine.saves;

import dev.detent.plugin.InputException;
import dev.detent.state.save.file.SaveContent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records and replays what gameplay's loads find in the user's folder. Each call is about the latest frame's load. */
public interface LoadJournal {
    /**
     * What the recorded run found; empty if this is no replay, or the save was the run's own.
     *
     * @throws InputException if it found none that it could read
     */
    Optional<FoundSave> replayedLoad();

    /** Records a save that the run has not made itself, or null if none could be read. */
    void recordLoad(@Nullable SaveContent save);
}
