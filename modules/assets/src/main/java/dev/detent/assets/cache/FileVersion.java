package dev.detent.assets.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A file as it is now, however its path was spelled. */
record FileVersion(Path path, long size, long changedMillis) {
    static FileVersion of(Path file) {
        try {
            Path real = file.toRealPath();
            BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
            return new FileVersion(
                    real, attributes.size(), attributes.lastModifiedTime().toMillis());
        } catch (IOException missing) {
            // The loader says what is wrong with it.
            return new FileVersion(file.toAbsolutePath().normalize(), 0, 0);
        }
    }
}
