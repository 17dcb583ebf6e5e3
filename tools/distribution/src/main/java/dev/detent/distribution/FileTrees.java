package dev.detent.distribution;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Reads, writes and deletes whole folders. In memory, a folder is a sorted map from each file's relative path, with
 * forward slashes, to its bytes. Links to folders are not followed.
 */
public final class FileTrees {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private FileTrees() {}

    /** All files of a folder, or of a zip or jar. */
    public static Map<String, byte[]> read(Path folderOrZip) throws IOException {
        return read(folderOrZip, path -> true);
    }

    /** The files of a folder, or of a zip or jar, whose relative paths pass a test. */
    public static Map<String, byte[]> read(Path folderOrZip, Predicate<String> wanted) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        if (Files.isDirectory(folderOrZip)) {
            try (Stream<Path> all = Files.walk(folderOrZip)) {
                for (Path file : all.filter(Files::isRegularFile).toList()) {
                    String path = relativePath(folderOrZip, file);
                    if (wanted.test(path)) {
                        files.put(path, Files.readAllBytes(file));
                    }
                }
            }
        } else {
            try (ZipFile zip = new ZipFile(folderOrZip.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (!entry.isDirectory() && wanted.test(entry.getName())) {
                        files.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
                    }
                }
            }
        }
        return files;
    }

    /** The same files, with a prefix such as {@code lib/} before each path. */
    public static Map<String, byte[]> withPrefix(String prefix, Map<String, byte[]> files) {
        Map<String, byte[]> moved = new TreeMap<>();
        files.forEach((path, bytes) -> moved.put(prefix + path, bytes));
        return moved;
    }

    /** Writes each file below a folder with {@link #writeFile}. Other files in the folder stay. */
    public static void write(Path folder, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            writeFile(folder.resolve(file.getKey()), file.getValue());
        }
    }

    /** Writes files into a zip or jar. Every entry gets the same date, so that the result is reproducible. */
    public static void writeZip(Path target, Map<String, byte[]> files) throws IOException {
        Files.createDirectories(target.getParent());
        try (OutputStream file = Files.newOutputStream(target);
                ZipOutputStream zip = new ZipOutputStream(file)) {
            for (Map.Entry<String, byte[]> part : files.entrySet()) {
                ZipEntry entry = new ZipEntry(part.getKey());
                entry.setTimeLocal(ENTRY_TIME);
                zip.putNextEntry(entry);
                zip.write(part.getValue());
            }
        }
    }

    /** Makes a folder hold exactly these files, and deletes everything else in it. */
    public static void mirror(Path folder, Map<String, byte[]> files) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                if (Files.isDirectory(path) ? isEmpty(path) : !files.containsKey(relativePath(folder, path))) {
                    Files.delete(path);
                }
            }
        }
        write(folder, files);
    }

    /**
     * Creates or replaces a file, even a read-only one, unless it has these bytes already. The file is renamed into
     * place, since a running JVM may have the old one open. A script is made executable.
     */
    public static void writeFile(Path file, byte[] bytes) throws IOException {
        if (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return;
        }
        Files.createDirectories(file.getParent());
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        try {
            Files.write(partial, bytes);
            if (isScript(bytes)) {
                partial.toFile().setExecutable(true, false);
            }
            try {
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (AccessDeniedException e) {
                makeWritable(file);
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Deletes a folder with all that is in it, read-only or not, if it exists. */
    public static void delete(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                try {
                    Files.delete(path);
                } catch (AccessDeniedException e) {
                    // Windows refuses to delete a read-only file, and other systems a file in a read-only folder.
                    makeWritable(path);
                    if (!path.equals(folder)) {
                        makeWritable(requireNonNull(path.getParent()));
                    }
                    Files.delete(path);
                }
            }
        }
    }

    /** Lets the owner change a file or folder. The target of a link is left alone. */
    public static void makeWritable(Path path) {
        if (!Files.isSymbolicLink(path)) {
            path.toFile().setWritable(true);
        }
    }

    /** The path of a file within a folder, with forward slashes. */
    public static String relativePath(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    /** Whether a file starts with {@code #!}. */
    public static boolean isScript(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == '#' && bytes[1] == '!';
    }

    /** Whether a folder has no entries. */
    public static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }
}
