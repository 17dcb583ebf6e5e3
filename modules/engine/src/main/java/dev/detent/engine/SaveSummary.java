package dev.detent.engine;

import dev.detent.plugin.InputException;
import dev.detent.state.save.file.SaveFiles;
import dev.detent.state.save.file.SaveHeader;
import dev.detent.tick.TickClock;
import java.nio.file.Path;
import java.time.Duration;

/** What a list of saves shows of one. Immutable, and safe on any thread. */
public final class SaveSummary {
    private final SaveHeader header;

    SaveSummary(SaveHeader header) {
        this.header = header;
    }

    /**
     * Reads only the start of a save, which is quick however large the save is. The rest may still be damaged.
     *
     * @throws InputException if the file is missing or no save, or its start is damaged
     */
    public static SaveSummary read(Path file) {
        return new SaveSummary(SaveFiles.readHeader(file));
    }

    /** The name of the scene's file, without its folder; empty if the engine had no scene. */
    public String scene() {
        return header.scene();
    }

    /** The number of the frame after which it was made. */
    public long frame() {
        return header.frame();
    }

    /** The time on the {@link TickClock#GAME} clock. */
    public Duration gameTime() {
        return Duration.ofNanos(header.gameNanos());
    }

    /** The text that {@link Engine#save(String)} was given. It comes from the file, so it can be anything. */
    public String label() {
        return header.label();
    }
}
