package dev.detent.engine.saves;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveSection;
import java.time.Duration;

/**
 * A save's section on the run that made it.
 *
 * @param playedFrames where a recording or random input goes on
 */
record SavedRun(long playedFrames, HistorySettings history) {
    private static final String SECTION = "run";

    /** Far above any real run, and far below an overflow. */
    private static final long MAX_FRAMES = 1L << 60;

    /** Completes a save that has just been captured. */
    void addTo(SaveContent content) {
        content.root()
                .put(
                        SECTION,
                        new SaveSection()
                                .put("playedFrames", playedFrames)
                                .put("historyLength", history.length())
                                .put("historySpacing", history.spacing()));
    }

    /** A save with no such section is taken to be of a run that never went back. */
    static SavedRun of(SaveContent content, Location place) {
        try {
            SavedRun run = new SavedRun(content.header().frame(), HistorySettings.NONE);
            if (content.root().indexOf(SECTION) >= 0) {
                SaveSection section = content.root().get(SECTION, SaveSection.class);
                run = new SavedRun(
                        section.get("playedFrames", Long.class),
                        HistorySettings.of(
                                Duration.ofNanos(section.get("historyLength", Long.class)),
                                Duration.ofNanos(section.get("historySpacing", Long.class))));
            }
            if (run.playedFrames() < 0 || run.playedFrames() > MAX_FRAMES) {
                throw new IllegalArgumentException("its number of played frames is impossible");
            }
            return run;
        } catch (IllegalArgumentException e) {
            throw new InputException(place, "the save is damaged: " + e.getMessage(), e);
        }
    }
}
