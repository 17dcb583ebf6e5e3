package dev.detent.state.file;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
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

    /** Like {@link #write}, but it waits for the disk first, so that even a power cut leaves one whole file. */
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

    /** Deletes, as far as it can, the temporary files that killed programs have left in a folder. */
    public static void deleteLeftovers(Path folder) throws IOException {
        long before = System.currentTimeMillis() - LEFTOVER_AGE.toMillis();
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(folder, TEMPORARY_PREFIX + "*" + TEMPORARY_SUFFIX)) {
            for (Path file : files) {
                if (file.toFile().lastModified() < before) {
                    file.toFile().delete();
                }
            }
        }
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

    private static void writeTo(Path path, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
            content.writeTo(out);
        }
    }
}
