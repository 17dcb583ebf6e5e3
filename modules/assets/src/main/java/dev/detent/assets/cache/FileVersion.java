package dev.detent.assets.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A file's path, size and modification time, by which the cache notices that the file has changed. */
record FileVersion(Path path, long size, long changedMillis) {
    /** Resolves links and {@code ..} first, so that two spellings of one path give equal versions. */
    static FileVersion of(Path file) {
        try {
            return at(file.toRealPath());
        } catch (IOException missing) {
            // The loader will report that the file is missing.
            return at(file.toAbsolutePath().normalize());
        }
    }

    /** Uses the path as it is given, and so needs only one call to the file system. */
    static FileVersion at(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileVersion(
                    file, attributes.size(), attributes.lastModifiedTime().toMillis());
        } catch (IOException missing) {
            return new FileVersion(file, 0, 0);
        }
    }

    boolean isCurrent() {
        return equals(at(path));
    }
}
