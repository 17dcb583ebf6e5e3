package dev.detent.world;

import java.util.Optional;

/** How a request to {@link Saves} has ended. Only the SDK implements it. Immutable, and safe on any thread. */
public interface SaveOutcome {
    /** What was asked for. Safe on any thread. */
    enum Kind {
        /** {@link Saves#save}. It has ended once the file is on the disk. */
        SAVE,
        /** {@link Saves#load}. */
        LOAD,
        /** {@link Saves#delete}. */
        DELETE,
        /** {@link Saves#checkpoint}, or a snapshot for the history. */
        CHECKPOINT,
        /** {@link Saves#rewindTo} or {@link Saves#rewind}. */
        REWIND
    }

    /** What was asked for. */
    Kind kind();

    /** The name of the save or the checkpoint; empty for the history. */
    String name();

    /** Why it has failed; empty if it has succeeded. */
    Optional<String> failure();
}
