package dev.detent.cli.project;

import static java.util.Objects.requireNonNull;

import dev.detent.distribution.FileTrees;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/** Writes a new project into a new or empty folder. It overwrites nothing, and deletes what it wrote if it fails. */
final class ProjectFolderWriter {
    private final Deque<Path> made = new ArrayDeque<>();

    private ProjectFolderWriter() {}

    static void write(Path folder, Map<String, byte[]> files) {
        ProjectFolderWriter writer = new ProjectFolderWriter();
        try {
            requireEmpty(folder);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                writer.write(folder.toAbsolutePath().resolve(file.getKey()), file.getValue());
            }
        } catch (IOException e) {
            writer.made.forEach(path -> path.toFile().delete());
            throw new InputException(Location.of(folder), "this cannot be written: " + describe(e), e);
        }
    }

    /** Describes a file system error in words, since several exceptions have only a path as their message. */
    static String describe(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof AccessDeniedException) {
            return "you have no access to " + message;
        }
        if (failure instanceof FileAlreadyExistsException) {
            return message + " is in the way";
        }
        return failure instanceof NoSuchFileException ? message + " is not there, or cannot be made" : message;
    }

    private static void requireEmpty(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            if (!FileTrees.isEmpty(folder)) {
                throw new InputException(Location.of(folder), "this folder has files; name a new or empty one");
            }
        } else if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new InputException(Location.of(folder), "this is a file; name a new or empty folder");
        }
    }

    private void write(Path file, byte[] bytes) throws IOException {
        makeFolder(requireNonNull(file.getParent()));
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
            made.push(file);
            out.write(bytes);
        }
        if (FileTrees.isScript(bytes)) {
            file.toFile().setExecutable(true, false);
        }
    }

    private void makeFolder(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            makeFolder(parent);
            made.push(Files.createDirectory(folder));
        }
    }
}
