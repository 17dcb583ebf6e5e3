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
 * Replaces the output folder with a new image, using only renames. The names in the work folder always show how far the
 * replacement has come, so {@link #undo} can also repair what a killed process has left.
 *
 * <p>It renames whole folders where it can, so that the output is never half an image. If the output is a mount point
 * or is in use, its entries are moved one by one.
 */
record LinkOutputReplacement(Path work, Path output) {
    /** The new image. Once this folder is gone or empty, the replacement is complete. */
    Path image() {
        return work.resolve("image");
    }

    /** Holds the old image while it is moved out. So far, the output has nothing of the new image. */
    private Path oldImageLeaving() {
        return work.resolve("leaving");
    }

    /** Holds the whole old image while the entries of the new one are moved in. */
    private Path oldImageOut() {
        return work.resolve("left");
    }

    void replace() throws IOException {
        if (!Files.exists(output) || moveOutputAway()) {
            Files.move(image(), output, ATOMIC_MOVE);
        } else {
            Files.write(
                    work.resolve("entries.txt"),
                    LinkOutputFolder.entriesOf(image()).stream()
                            .map(entry -> String.valueOf(entry.getFileName()))
                            .toList());
            moveEntries(output, Files.createDirectory(oldImageLeaving()));
            Files.move(oldImageLeaving(), oldImageOut(), ATOMIC_MOVE);
            moveEntries(image(), output);
        }
    }

    /** Puts the old image back, if the replacement has begun and is not complete. */
    void undo() throws IOException {
        if (!Files.isDirectory(image()) || LinkOutputFolder.entriesOf(image()).isEmpty()) {
            return;
        }
        if (Files.exists(oldImageOut())) {
            moveNewEntriesBack();
            Files.move(oldImageOut(), oldImageLeaving(), ATOMIC_MOVE);
        }
        if (Files.exists(oldImageLeaving()) && !Files.exists(output)) {
            Files.move(oldImageLeaving(), output, ATOMIC_MOVE);
        } else if (Files.exists(oldImageLeaving())) {
            moveEntries(oldImageLeaving(), output);
        }
    }

    /** Moves back only the new image's entries. Anything else that was added to the output since a kill stays. */
    private void moveNewEntriesBack() throws IOException {
        for (String name : Files.readAllLines(work.resolve("entries.txt"))) {
            if (!Files.exists(image().resolve(name)) && Files.exists(output.resolve(name))) {
                Files.move(output.resolve(name), image().resolve(name));
            }
        }
    }

    /**
     * Tries to move the whole output folder away, and returns whether it did. The new image first gets the output's
     * owner and permissions, since it will take its place.
     */
    private boolean moveOutputAway() throws IOException {
        if (LinkOutputFolder.holdsStagingFolder(output)
                || Path.of("").toRealPath().startsWith(output)) {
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
            Files.move(output, oldImageLeaving(), ATOMIC_MOVE);
            return true;
        } catch (FileSystemException refused) {
            return false;
        }
    }

    private static void moveEntries(Path from, Path to) throws IOException {
        for (Path entry : LinkOutputFolder.entriesOf(from)) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                FileTrees.makeWritable(entry);
            }
            Files.move(entry, to.resolve(entry.getFileName()));
        }
    }
}
