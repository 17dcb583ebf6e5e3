package dev.detent.engine;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.file.AtomicFile;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveFiles;
import java.io.IOException;
import java.nio.file.Path;

/**
 * All the state of a game at one moment, by name, so that another process or a later build can load it. It holds no
 * object of the game. Immutable, and safe on any thread: write it on another thread, and the game need not wait.
 */
public final class SavedGame {
    final SaveContent content;

    /** What errors call it. */
    final Location place;

    SavedGame(SaveContent content, Location place) {
        this.content = content;
        this.place = place;
    }

    /**
     * Reads a file, and checks its form and its checksums. Whether it suits a game shows in {@link Engine#load}.
     *
     * @throws InputException if the file is missing, damaged, too large for the heap, or no save
     */
    public static SavedGame read(Path file) {
        return new SavedGame(SaveFiles.read(file), Location.of(file));
    }

    /**
     * Replaces a file in one step. If this throws, or the program is killed meanwhile, the earlier file stays whole.
     */
    public void write(Path file) throws IOException {
        try {
            SaveFiles.write(content, file);
        } catch (IOException e) {
            throw new IOException(file + ": the save cannot be written: " + AtomicFile.cause(e), e);
        }
    }

    /** Its scene, frame, time and label. */
    public SaveSummary summary() {
        return new SaveSummary(content.header());
    }
}
