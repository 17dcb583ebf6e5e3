package dev.detent.cli.link.image;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.detent.distribution.FileTrees;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/**
 * Puts a new image in the output's place, by renames alone. The names in the work folder tell at each moment how far it
 * has come, so {@link #undo} also mends what a killed process has left.
 *
 * <p>Where it can, it renames whole folders, and the output is never a part of an image. A mount point, or a folder
 * that is in use, has its entries moved one by one.
 */
record ImageSwap(Path work, Path output) {
    /** The new image. Once it is gone or empty, the replacement is complete. */
    Path image() {
        return work.resolve("image");
    }

    /** The earlier image, or as much as has left the output. The output has nothing of the new one. */
    private Path leaving() {
        return work.resolve("leaving");
    }

    /** All of the earlier image, while the entries of the new one move in. */
    private Path left() {
        return work.resolve("left");
    }

    void carryOut() throws IOException {
        if (!Files.exists(output) || moveOutputAway()) {
            Files.move(image(), output, ATOMIC_MOVE);
        } else {
            Files.write(
                    work.resolve("entries.txt"),
                    Staging.entriesOf(image()).stream()
                            .map(entry -> String.valueOf(entry.getFileName()))
                            .toList());
            moveEntries(output, Files.createDirectory(leaving()));
            Files.move(leaving(), left(), ATOMIC_MOVE);
            moveEntries(image(), output);
        }
    }

    /** Puts the earlier image back, if the replacement has begun and is not complete. */
    void undo() throws IOException {
        if (!Files.isDirectory(image()) || Staging.entriesOf(image()).isEmpty()) {
            return;
        }
        if (Files.exists(left())) {
            moveNewEntriesBack();
            Files.move(left(), leaving(), ATOMIC_MOVE);
        }
        if (Files.exists(leaving()) && !Files.exists(output)) {
            Files.move(leaving(), output, ATOMIC_MOVE);
        } else if (Files.exists(leaving())) {
            moveEntries(leaving(), output);
        }
    }

    /** The output may have gained other entries since a kill, which stay. */
    private void moveNewEntriesBack() throws IOException {
        for (String name : Files.readAllLines(work.resolve("entries.txt"))) {
            if (!Files.exists(image().resolve(name)) && Files.exists(output.resolve(name))) {
                Files.move(output.resolve(name), image().resolve(name));
            }
        }
    }

    /** Tells whether it did. The new folder must be able to stand in for it, with the same owner and permissions. */
    private boolean moveOutputAway() throws IOException {
        if (Staging.hasHiddenEntry(output) || Path.of("").toRealPath().startsWith(output)) {
            return false;
        }
        try {
            PosixFileAttributeView next = Files.getFileAttributeView(image(), PosixFileAttributeView.class);
            if (next != null) {
                PosixFileAttributes earlier = Files.readAttributes(output, PosixFileAttributes.class);
                next.setOwner(earlier.owner());
                next.setGroup(earlier.group());
                next.setPermissions(earlier.permissions());
            }
            Files.move(output, leaving(), ATOMIC_MOVE);
            return true;
        } catch (FileSystemException refused) {
            return false;
        }
    }

    private static void moveEntries(Path from, Path to) throws IOException {
        for (Path entry : Staging.entriesOf(from)) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                FileTrees.makeWritable(entry);
            }
            Files.move(entry, to.resolve(entry.getFileName()));
        }
    }
}
