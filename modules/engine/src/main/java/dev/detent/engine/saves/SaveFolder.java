package dev.detent.engine.saves;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.file.AtomicFile;
import dev.detent.state.save.file.SaveContent;
import dev.detent.state.save.file.SaveFiles;
import dev.detent.world.SaveInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files of one user's saves, by their names. The folder is made by the first save. Safe on any thread. */
final class SaveFolder {
    private final Path folder;

    SaveFolder(Path folder) {
        this.folder = folder;
    }

    /** @throws InputException if the folder cannot be read */
    Optional<Path> find(String name) {
        Path own = folder.resolve(SaveNames.fileOf(name));
        return Files.exists(own)
                ? Optional.of(own)
                : Optional.ofNullable(filesByName().get(name));
    }

    void write(String name, SaveContent content) {
        Path file = find(name).orElse(folder.resolve(SaveNames.fileOf(name)));
        try {
            Files.createDirectories(folder);

            SaveFiles.write(content, Files.exists(file) ? file.toRealPath() : file);
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": cannot be written: " + AtomicFile.cause(e), e);
        }
    }

    void delete(String name) {
        find(name).ifPresent(file -> {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                throw new UncheckedIOException(file + ": cannot be deleted: " + AtomicFile.cause(e), e);
            }
        });
    }

    /**
     * Lists the newest first.
     *
     * @throws InputException if the folder cannot be read
     */
    List<SaveInfo> list() {
        return filesByName().entrySet().stream()
                .map(save -> describe(save.getKey(), save.getValue()))
                .sorted(Comparator.comparing(save -> save.written().orElseThrow(), Comparator.reverseOrder()))
                .toList();
    }

    private static SaveInfo describe(String name, Path file) {
        Optional<Instant> written =
                Optional.of(Instant.ofEpochMilli(file.toFile().lastModified()));
        try {
            return ListedSave.of(name, SaveFiles.readHeader(file), written);
        } catch (InputException e) {
            return ListedSave.damaged(name, written, String.valueOf(e.getMessage()));
        }
    }

    /** Of two files with one name, which only the user can make, the one that a save would write comes first. */
    private Map<String, Path> filesByName() {
        Map<String, Path> byName = new TreeMap<>();
        for (Path file : files()) {
            String name = nameOf(file);
            if (file.endsWith(SaveNames.fileOf(name)) || !byName.containsKey(name)) {
                byName.put(name, file);
            }
        }
        return byName;
    }

    private List<Path> files() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> file.toString().endsWith(SaveNames.EXTENSION))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(Location.of(folder), "the folder cannot be read: " + e, e);
        }
    }

    private static String nameOf(Path file) {
        return SaveNames.nameOf(String.valueOf(file.getFileName()));
    }
}
