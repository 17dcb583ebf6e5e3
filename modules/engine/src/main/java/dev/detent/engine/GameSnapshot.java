package dev.detent.engine;

import dev.detent.engine.saves.SaveService;
import dev.detent.engine.state.EngineRewinder;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * All the state of one engine between two frames, kept in memory; see {@link Engine#snapshot()}. It keeps the actors of
 * that moment from being collected. For the game thread.
 */
public final class GameSnapshot {
    final EngineRewinder.EngineCopy copy;

    // Both are null until it has been filled.
    FrameJournal.@Nullable Mark journal;
    SaveService.@Nullable Mark saves;

    OptionalInt exitCode = OptionalInt.empty();

    GameSnapshot(EngineRewinder.EngineCopy copy) {
        this.copy = copy;
    }

    /** The number of the last frame before it was taken. */
    public long frame() {
        return copy.frame();
    }
}
