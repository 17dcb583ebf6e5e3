package dev.detent.engine.saves;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveFiles;
import dev.detent.state.save.file.SaveHeader;
import dev.detent.world.SaveInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps an engine's saves by name: in a folder if it has one, and otherwise in memory. For the game thread. */
final class SaveStore implements AutoCloseable {
    private final WriterThread writer = new WriterThread();

    /** The saves whose last write by this run succeeded. Another process may have replaced them since. */
    private final Map<String, SaveHeader> written = new ConcurrentHashMap<>();

    private @Nullable SaveFolder folder;

    /** Oldest first. It is replaced on every change, so that a snapshot can keep it. */
    Map<String, SaveContent> memory = Map.of();

    void useFolder(Path path) {
        folder = new SaveFolder(path);
    }

    /** {@code ended} is given the failure or else null, on any thread. */
    void write(String name, SaveContent content, Consumer<@Nullable Throwable> ended) {
        SaveFolder files = folder;
        if (files == null) {
            memory = memoryWithout(name);
            memory.put(name, content);
            ended.accept(null);
            return;
        }
        changeFile(name, ended, () -> {
            files.write(name, content);
            written.put(name, content.header());
        });
    }

    void delete(String name, Consumer<@Nullable Throwable> ended) {
        SaveFolder files = folder;
        if (files == null) {
            memory = memoryWithout(name);
            ended.accept(null);
            return;
        }
        changeFile(name, ended, () -> files.delete(name));
    }

    /** @throws InputException if there is none, or it cannot be read */
    FoundSave read(String name) {
        writer.awaitAll();
        Optional<FoundSave> found = folder == null
                ? Optional.ofNullable(memory.get(name))
                        .map(save -> new FoundSave(save, Location.named("the save " + Data.of(name)), true))
                : folder.find(name).map(file -> readFile(name, file));
        return found.orElseThrow(() -> new InputException("there is no such save"));
    }

    /** @throws InputException if the folder cannot be read */
    List<SaveInfo> list() {
        writer.awaitAll();
        if (folder != null) {
            return folder.list();
        }
        List<SaveInfo> all = new ArrayList<>();
        memory.forEach((name, save) -> all.add(ListedSave.of(name, save.header(), Optional.empty())));
        Collections.reverse(all);
        return List.copyOf(all);
    }

    @Override
    public void close() {
        writer.close();
    }

    private FoundSave readFile(String name, Path file) {
        SaveContent content = SaveFiles.read(file);
        return new FoundSave(content, Location.of(file), content.header().equals(written.get(name)));
    }

    private Map<String, SaveContent> memoryWithout(String name) {
        Map<String, SaveContent> rest = new LinkedHashMap<>(memory);
        rest.remove(name);
        return rest;
    }

    private void changeFile(String name, Consumer<@Nullable Throwable> ended, Runnable change) {
        writer.execute(() -> {
            Throwable failure = null;
            try {
                written.remove(name);
                change.run();
            } catch (RuntimeException | OutOfMemoryError e) {
                failure = e;
            }
            ended.accept(failure);
        });
    }
}
