package dev.detent.assets.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A file as it is now, however its path was spelled. */
record FileVersion(Path path, long size, long changedMillis) {
    static FileVersion of(Path file) {
        try {
            return at(file.toRealPath());
        } catch (IOException missing) {
            // The loader says what is wrong with it.
            return at(file.toAbsolutePath().normalize());
        }
    }

    /** Keeps the path as it is spelled, which costs one call to the file system. */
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
