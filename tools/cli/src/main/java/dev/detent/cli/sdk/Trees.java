package dev.detent.cli.sdk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.DosFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads, writes and deletes whole folders. Links are not followed. */
public final class Trees {
    private Trees() {}

    /** The bytes of each file below a folder, by its relative path with forward slashes. */
    public static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        return files;
    }

    /** Writes files below a folder, in place of any that are there, also read-only ones. Equal ones are left alone. */
    public static void write(Path folder, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            if (Files.isRegularFile(file)) {
                if (Arrays.equals(Files.readAllBytes(file), entry.getValue())) {
                    continue;
                }
                deleteOne(file);
            }
            Files.createDirectories(file.getParent());
            Files.write(file, entry.getValue());
        }
    }

    /** Deletes a folder with all that is in it, read-only or not, if it is there. */
    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    if (!path.equals(folder)) {
                        makeWritable(requireNonNull(path.getParent()));
                    }
                    deleteOne(path);
                }
            }
        }
    }

    /** Windows deletes nothing that is read-only, as a class data archive is, or a file that Perforce keeps. */
    private static void deleteOne(Path path) throws IOException {
        try {
            Files.delete(path);
        } catch (AccessDeniedException e) {
            DosFileAttributeView view =
                    Files.getFileAttributeView(path, DosFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
            if (view == null || !view.readAttributes().isReadOnly()) {
                throw e;
            }
            view.setReadOnly(false);
            Files.delete(path);
        }
    }

    /** Lets a folder's owner move it and delete from it, where there are POSIX permissions. */
    public static void makeWritable(Path folder) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
        if (view != null && !Files.isWritable(folder)) {
            Set<PosixFilePermission> permissions = EnumSet.of(PosixFilePermission.OWNER_WRITE);
            permissions.addAll(view.readAttributes().permissions());
            view.setPermissions(permissions);
        }
    }
}
