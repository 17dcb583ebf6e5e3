package dev.detent.state.file;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.Objects;

/** Replaces a file in one step, so that a failure leaves the old one whole. */
public final class AtomicFile {
    private static final String TEMPORARY_PREFIX = ".detent-";
    private static final String TEMPORARY_SUFFIX = ".tmp";

    /** No write stalls this long. A process id would not tell, since machines may share a folder. */
    private static final Duration LEFTOVER_AGE = Duration.ofHours(1);

    private AtomicFile() {}

    /** What goes in a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Replaces a file, and keeps its permissions. A pipe or a device is written to instead. */
    public static void write(Path target, Content content) throws IOException {
        write(target, content, false);
    }

    /**
     * Like {@link #write}, but it waits for the disk first, so that even a power cut leaves one whole file. It also
     * clears the folder of what such a cut has left.
     */
    public static void writeDurably(Path target, Content content) throws IOException {
        write(target, content, true);
    }

    private static void write(Path target, Content content, boolean durably) throws IOException {
        if (isStream(target)) {
            writeTo(target, content);
            return;
        }
        Path temporary = temporaryBeside(target);
        try {
            Files.write(temporary, new byte[0]);
            if (durably) {
                deleteLeftoversBeside(temporary.toAbsolutePath().toFile());
            }
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
            }
            writeTo(temporary, content);
            if (durably) {
                try (FileOutputStream written = new FileOutputStream(temporary.toFile(), true)) {
                    written.getFD().sync();
                }
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** The file that this thread writes before it replaces the target. */
    public static Path temporaryBeside(Path target) {
        return target.resolveSibling(TEMPORARY_PREFIX + ProcessHandle.current().pid() + "-"
                + System.identityHashCode(Thread.currentThread()) + TEMPORARY_SUFFIX);
    }

    /** Whether it is a pipe or a device. */
    public static boolean isStream(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    /**
     * Why a write failed. Some of these exceptions have only a path as their message, and that would be the temporary
     * file's.
     */
    public static String cause(IOException failure) {
        if (failure instanceof FileSystemException refusal) {
            return Objects.requireNonNullElse(refusal.getReason(), "its folder takes no new file");
        }
        return String.valueOf(failure.getMessage());
    }

    /** Deletes old temporary files, as far as it can. A new one gives the time by the file system's own clock. */
    private static void deleteLeftoversBeside(File newest) {
        long before = newest.lastModified() - LEFTOVER_AGE.toMillis();
        File[] temporaries = requireNonNull(newest.getParentFile())
                .listFiles((folder, name) -> name.startsWith(TEMPORARY_PREFIX) && name.endsWith(TEMPORARY_SUFFIX));
        for (File file : Objects.requireNonNullElse(temporaries, new File[0])) {
            if (file.lastModified() < before) {
                file.delete();
            }
        }
    }

    private static void writeTo(Path path, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
            content.writeTo(out);
        }
    }
}
