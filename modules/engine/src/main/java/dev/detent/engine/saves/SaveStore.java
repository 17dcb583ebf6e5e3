package dev.detent.engine.saves;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveFiles;
import dev.detent.world.SaveInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an engine's saves by name: in a folder if it may write to one, and otherwise in memory. For the game thread.
 */
final class SaveStore implements AutoCloseable {
    private final WriterThread writer = new WriterThread();

    /** For each name that this run has saved to the folder, whether the last write succeeded. */
    private final Map<String, Boolean> written = new ConcurrentHashMap<>();

    private @Nullable SaveFolder folder;
    private boolean writesFiles;

    /** Oldest first. It is replaced on every change, so that a snapshot can keep it. An empty value hides a file. */
    Map<String, Optional<SaveContent>> memory = Map.of();

    /** {@code place} is what errors call it. */
    record Found(SaveContent content, Location place) {}

    void useFolder(Path path, boolean writable) {
        folder = new SaveFolder(path);
        writesFiles = writable;
    }

    /** {@code ended} is given the failure or else null, on any thread. */
    void write(String name, SaveContent content, Consumer<@Nullable Throwable> ended) {
        if (!writesFiles) {
            remember(name, Optional.of(content));
            ended.accept(null);
            return;
        }
        SaveFolder files = requireNonNull(folder);
        changeFile(ended, () -> {
            written.put(name, false);
            files.write(name, content);
            written.put(name, true);
        });
    }

    void delete(String name, Consumer<@Nullable Throwable> ended) {
        if (!writesFiles) {
            remember(name, Optional.empty());
            ended.accept(null);
            return;
        }
        SaveFolder files = requireNonNull(folder);
        changeFile(ended, () -> {
            written.remove(name);
            files.delete(name);
        });
    }

    /** @throws InputException if there is none, or it cannot be read */
    Found read(String name) {
        writer.awaitAll();
        Location named = Location.named("the save " + Data.of(name));
        Optional<SaveContent> kept = memory.get(name);
        Optional<Found> found = kept != null
                ? kept.map(save -> new Found(save, named))
                : Optional.ofNullable(folder)
                        .flatMap(files -> files.find(name))
                        .map(file -> new Found(SaveFiles.read(file), Location.of(file)));
        return found.orElseThrow(() -> new InputException("there is no such save"));
    }

    /** Whether a replay, which has only the saves that it makes itself, does the same as a load that has just ended. */
    boolean isReplayable(String name, boolean loaded) {
        Boolean own =
                memory.containsKey(name) ? Boolean.valueOf(memory.get(name).isPresent()) : written.get(name);
        return loaded ? Boolean.TRUE.equals(own) : own == null || memory.containsKey(name);
    }

    /** @throws InputException if the folder cannot be read */
    List<SaveInfo> list() {
        writer.awaitAll();
        List<SaveInfo> all = new ArrayList<>(folder == null ? List.of() : folder.list());
        all.removeIf(file -> memory.containsKey(file.name()));
        memory.forEach((name, kept) ->
                kept.ifPresent(save -> all.add(0, ListedSave.of(name, save.header(), Optional.empty()))));

        return List.copyOf(all);
    }

    @Override
    public void close() {
        writer.close();
    }

    private void remember(String name, Optional<SaveContent> save) {
        Map<String, Optional<SaveContent>> changed = new LinkedHashMap<>(memory);
        changed.remove(name);
        changed.put(name, save);
        memory = changed;
    }

    private void changeFile(Consumer<@Nullable Throwable> ended, Runnable change) {
        writer.execute(() -> {
            Throwable failure = null;
            try {
                change.run();
            } catch (RuntimeException | OutOfMemoryError e) {
                failure = e;
            }
            ended.accept(failure);
        });
    }
}
