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

/** A file lock that lets one link at a time use a folder. The system frees it however the process ends. */
final class LinkFolderLock implements AutoCloseable {
    static final String FILE = "lock";

    private static final int ATTEMPTS = 10;

    private final Path folder;
    private final FileChannel channel;

    private LinkFolderLock(Path folder, FileChannel channel) {
        this.folder = folder;
        this.channel = channel;
    }

    /** Creates the folder if need be, and locks it. Returns empty if another process holds the lock. */
    static Optional<LinkFolderLock> tryLock(Path folder) throws IOException {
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

    private static Optional<LinkFolderLock> tryOnce(Path folder) throws IOException {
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
            return Optional.of(new LinkFolderLock(folder, channel));
        } catch (OverlappingFileLockException heldInThisJvm) {
            return Optional.empty();
        } finally {
            if (!held) {
                channel.close();
            }
        }
    }

    /** Frees the lock, and deletes the folder if it is empty. */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.delete(folder.resolve(FILE));
            // Another process may have opened the file already. This byte tells it that it locked a deleted file.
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
