package dev.detent.engine.saves;

import dev.detent.engine.state.EngineSaver;
import dev.detent.plugin.Location;
import dev.detent.state.save.file.SaveContent;
import java.util.function.LongSupplier;

/** Saves and loads an engine's state together with its {@link SavedRun}. For the game thread, between frames. */
public final class RunSaver {
    private final EngineSaver saver;
    private final RewindPoints points;
    private final LongSupplier playedFrames;

    public RunSaver(EngineSaver saver, RewindPoints points, LongSupplier playedFrames) {
        this.saver = saver;
        this.points = points;
        this.playedFrames = playedFrames;
    }

    /** How many frames had been played when a save was made. */
    public static long playedFramesOf(SaveContent content, Location place) {
        return SavedRun.of(content, place).playedFrames();
    }

    /** See {@link EngineSaver#save}. */
    public SaveContent save(String label) {
        SaveContent content = saver.save(label);
        new SavedRun(playedFrames.getAsLong(), points.settings()).addTo(content);
        return content;
    }

    /** See {@link EngineSaver#load}. No checkpoint is left, just as in a new process that loads the save. */
    public void load(SaveContent content, Location place, boolean keepsControls) {
        HistorySettings loaded = SavedRun.of(content, place).history();
        // The factories that a load runs may change the settings.
        HistorySettings wanted = points.settings();
        try {
            saver.load(content, place, keepsControls);
            points.clear();
            wanted = loaded;
        } finally {
            points.setSettings(wanted);
        }
    }
}
