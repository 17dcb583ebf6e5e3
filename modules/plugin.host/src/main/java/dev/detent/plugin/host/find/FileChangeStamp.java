package dev.detent.plugin.host.find;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A number that changes when files do. It comes from their names, sizes and times, so no file is opened. */
public final class FileChangeStamp {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final int MAX_FILES = 100_000;

    private FileChangeStamp() {}

    /** The stamp of some files and of everything in some folders. A path that cannot be read changes it too. */
    public static long of(List<Path> paths) {
        long stamp = 1;
        for (Path path : paths) {
            stamp = mix(stamp, path.toString().hashCode());
            try {
                for (Path file : filesAt(path)) {
                    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                    stamp = mix(mix(stamp, file.toString().hashCode()), Objects.hashCode(attributes.fileKey()));
                    stamp = mix(
                            mix(stamp, attributes.size()),
                            attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
                }
            } catch (IOException e) {
                stamp = mix(stamp, -1);
            }
        }
        return stamp;
    }

    /** A file itself, or the files below a folder, in order. */
    public static List<Path> filesAt(Path path) throws IOException {
        try (Stream<Path> walk = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = walk.filter(Files::isRegularFile)
                    .limit(MAX_FILES + 1)
                    .sorted()
                    .toList();
            if (files.size() > MAX_FILES) {
                throw new IOException("a folder of classes can hold at most " + MAX_FILES + " files");
            }
            return files;
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static long mix(long stamp, long value) {
        return Long.rotateLeft((stamp ^ value) * MULTIPLIER, 29);
    }
}
