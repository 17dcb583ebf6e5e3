package dev.detent.cli.link.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** Keeps a folder for one process. The system frees the lock however that process ends. */
final class LinkLock implements AutoCloseable {
    static final String FILE = "lock";

    private static final int ATTEMPTS = 10;

    private final Path folder;
    private final FileChannel channel;

    private LinkLock(Path folder, FileChannel channel) {
        this.folder = folder;
        this.channel = channel;
    }

    /** Makes the folder if need be. Empty if another process has it. */
    static Optional<LinkLock> tryLock(Path folder) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.createDirectories(folder);
                return tryOnce(folder);
            } catch (NoSuchFileException ownerHasJustLeft) {
                if (attempt == ATTEMPTS) {
                    throw ownerHasJustLeft;
                }
            }
        }
    }

    private static Optional<LinkLock> tryOnce(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean held = false;
        try {
            if (channel.tryLock() == null) {
                return Optional.empty();
            }
            if (channel.size() > 0) {
                throw new NoSuchFileException(file.toString());
            }
            held = true;
            return Optional.of(new LinkLock(folder, channel));
        } catch (OverlappingFileLockException heldInThisJvm) {
            return Optional.empty();
        } finally {
            if (!held) {
                channel.close();
            }
        }
    }

    /** Deletes the folder too, if it is empty. */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.delete(folder.resolve(FILE));
            // Another process may have opened the file already. This tells it that it has locked a deleted one.
            channel.write(ByteBuffer.allocate(1));
        }
        deleteIfEmpty(folder);
    }

    static void deleteIfEmpty(Path folder) throws IOException {
        try {
            Files.deleteIfExists(folder);
        } catch (DirectoryNotEmptyException inUse) {
            return;
        }
    }
}
