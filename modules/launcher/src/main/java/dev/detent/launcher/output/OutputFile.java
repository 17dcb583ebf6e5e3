package dev.detent.launcher.output;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.regex.Pattern;

/** An output file that is written atomically. If the path is a symbolic link, the link's target is replaced. */
public record OutputFile(Path given, Path target) {
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(out|err)|/(dev|proc/[^/]+)/fd/\\d+");

    /** Checks that the file can be written, and leaves nothing behind. */
    public static OutputFile checked(String flag, Path given) {
        Location place = Location.named(flag + " " + given);
        // Replacing the file behind a descriptor would cut off whoever is writing to it.
        if (Files.isRegularFile(given) && DESCRIPTOR.matcher(given.toString()).matches()) {
            throw new InputException(place, "this stream is redirected to a file; name a file, or use a pipe");
        }
        try {
            Path target = Files.isRegularFile(given) ? given.toRealPath() : given.toAbsolutePath();
            Path folder = target.getParent();
            if (folder == null || Files.isDirectory(target)) {
                throw new InputException(place, "this is a folder; name a file");
            }
            if (!Files.isDirectory(folder)) {
                throw new InputException(place, "there is no folder " + folder);
            }
            if ((Files.exists(target) && !Files.isWritable(target))
                    || !(isStream(target) || Files.isWritable(folder))) {
                throw new InputException(place, "you are not allowed to write here");
            }
            OutputFile file = new OutputFile(given, folder.toRealPath().resolve(target.getFileName()));
            if (!isStream(target)) {
                // Permission bits do not tell of a read-only or a virtual file system.
                Files.delete(Files.write(file.temporary(), new byte[0]));
            }
            return file;
        } catch (IOException e) {
            throw new InputException(place, "this cannot be written: " + cause(e), e);
        }
    }

    /** Replaces the file, or throws an {@link UncheckedIOException} and leaves it as it was. */
    public void write(Content content) {
        try {
            if (isStream(target)) {
                writeTo(target, content);
                return;
            }
            Path temporary = temporary();
            try {
                Files.write(temporary, new byte[0]);
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                writeTo(temporary, content);
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(given + ": cannot be written: " + cause(e), e);
        }
    }

    private Path temporary() {
        return target.resolveSibling(".detent-" + ProcessHandle.current().pid() + ".tmp");
    }

    /** Some of these exceptions have only a path as their message, and that would be the temporary file's. */
    private static String cause(IOException failure) {
        if (failure instanceof FileSystemException refusal) {
            return Objects.requireNonNullElse(refusal.getReason(), "its folder takes no new file");
        }
        return String.valueOf(failure.getMessage());
    }

    /** A pipe or a device must be written to, and not replaced. */
    private static boolean isStream(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    private static void writeTo(Path path, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
            content.writeTo(out);
        }
    }

    /** What goes in the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }
}
