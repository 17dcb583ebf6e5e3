package dev.detent.packager.files;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads and writes whole folders. Paths are relative, with forward slashes. */
public final class Folders {
    private Folders() {}

    /** The files below a folder; none if it is not there. */
    public static Map<String, byte[]> read(Path folder) throws IOException {
        return read(folder, name -> false);
    }

    /** The files below a folder, but for the files and folders with certain names. */
    public static Map<String, byte[]> read(Path folder, Predicate<String> leftOut) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            Files.walkFileTree(folder, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
                    return leftOut.test(nameOf(below)) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                    if (!leftOut.test(nameOf(file))) {
                        files.put(pathIn(folder, file), Files.readAllBytes(file));
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        }
        return files;
    }

    /** The same files, with a prefix such as {@code lib/} before each path. */
    public static Map<String, byte[]> under(String prefix, Map<String, byte[]> files) {
        Map<String, byte[]> moved = new TreeMap<>();
        files.forEach((path, bytes) -> moved.put(prefix + path, bytes));
        return moved;
    }

    /** Makes a folder hold just these files. None is written in place, since a running JVM may have it open. */
    public static void mirror(Path folder, Map<String, byte[]> files) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                if (Files.isDirectory(path) ? isEmpty(path) : !files.containsKey(pathIn(folder, path))) {
                    Files.delete(path);
                }
            }
        }
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), entry.getValue())) {
                replace(file, entry.getValue());
            }
        }
    }

    /** Writes a file whole or not at all. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Path partial = Files.write(file.resolveSibling(nameOf(file) + ".partial"), bytes);
        if (isScript(bytes)) {
            partial.toFile().setExecutable(true, false);
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The last part of a path. */
    public static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }

    static boolean isScript(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == '#' && bytes[1] == '!';
    }

    private static String pathIn(Path folder, Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }

    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }
}
