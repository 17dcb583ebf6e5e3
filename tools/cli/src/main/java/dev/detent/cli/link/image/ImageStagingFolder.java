package dev.detent.cli.link.image;

import static dev.detent.cli.link.image.LinkOutputFolder.STAGING_PREFIX;
import static java.util.Objects.requireNonNull;

import dev.detent.distribution.FileTrees;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The hidden folder in which an image is built. The image replaces the output only when it is complete.
 *
 * <p>The folder's name is derived from the output's, so a second link to the same output finds it locked, and the next
 * link clears up after a killed one. Closing deletes it. On Ctrl-C, a shutdown hook interrupts the thread that made it,
 * and waits for that thread to close it.
 */
public final class ImageStagingFolder implements AutoCloseable {
    private static final int SECONDS_TO_CLEAN_UP = 30;

    /** The output as the user named it, for messages. */
    private final Path given;

    private final Path output;

    /** The nearest of the output and its ancestors that existed before this link. */
    private final Path existing;

    private final Path folder;
    private final LinkFolderLock lock;
    private final LinkOutputReplacement replacement;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;

    /** Refuses an output that another link is writing, or that is not new, empty or an unchanged earlier image. */
    public ImageStagingFolder(Path given) {
        this.given = given;
        if (Files.exists(given, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(given)) {
            throw new InputException(Location.of(given), "this is a file; name a new or empty folder");
        }
        Thread owner = Thread.currentThread();
        hook = new Thread(() -> interruptAndAwait(owner), "detent-link-stop");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            Path near = given.toAbsolutePath();
            while (!Files.exists(near)) {
                near = requireNonNull(near.getParent());
            }
            existing = near.toRealPath();
            output = existing.resolve(near.relativize(given.toAbsolutePath())).normalize();
            folder = canWorkBeside(output)
                    ? output.resolveSibling(STAGING_PREFIX + output.getFileName())
                    : output.resolve(STAGING_PREFIX + "0");
            if (Files.isSymbolicLink(folder)) {
                throw new InputException(Location.of(folder), "link needs this name for its work; move that away");
            }
            lock = LinkFolderLock.tryLock(folder)
                    .orElseThrow(() -> new InputException(
                            Location.of(given), "another link is writing to this folder; wait for it to end"));
            replacement = begin();
        } catch (IOException | UncheckedIOException e) {
            releaseShutdownHook();
            throw new InputException(Location.of(given), "this cannot be written: " + e, e);
        } catch (InputException e) {
            releaseShutdownHook();
            throw e;
        }
    }

    /** The absolute path of a folder for temporary files that are not part of the image. */
    public Path work() {
        return replacement.work();
    }

    /** Where the image is to be built. It does not exist at first. */
    public Path image() {
        return replacement.image();
    }

    /** Moves the image to the output, in place of an earlier one. If that fails, closing puts the earlier one back. */
    public void publish() throws IOException {
        LinkOutputFolder.writeFileList(image());
        if (Thread.currentThread().isInterrupted()) {
            throw new IOException(JdkProcess.STOPPED_MESSAGE);
        }
        LinkOutputFolder.requireReplaceable(output, given);
        try {
            replacement.replace();
        } catch (IOException e) {
            throw new IOException(given + ": the earlier image cannot be replaced; is it running? " + e, e);
        }
    }

    @Override
    public void close() throws IOException {
        // An interrupt would close the lock's channel.
        boolean interrupted = Thread.interrupted();
        try {
            try (lock) {
                for (Path left : clearWorkFolders()) {
                    System.err.println("warning: " + left + " cannot be deleted now; the next link tries again");
                }
            }
            deleteFoldersMade();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            releaseShutdownHook();
        }
    }

    /**
     * Whether the staging folder can lie beside the output. If not, it lies inside: a rename cannot cross a mount
     * point, and the user may own the output but not its parent.
     */
    private static boolean canWorkBeside(Path output) throws IOException {
        Path parent = output.getParent();
        if (!Files.exists(output)) {
            return true;
        }
        if (!Files.isWritable(output)) {
            throw new AccessDeniedException(output.toString());
        }
        if (parent == null || !Files.isWritable(parent) || !isOnDeviceOf(parent, output)) {
            return false;
        }
        try {
            // This detects a bind mount of the same device: Linux refuses a rename across one before it notices that
            // the source does not exist.
            Files.move(output.resolve(STAGING_PREFIX), parent.resolve(STAGING_PREFIX), StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (AtomicMoveNotSupportedException e) {
            return false;
        } catch (NoSuchFileException e) {
            return true;
        }
    }

    private static boolean isOnDeviceOf(Path one, Path other) throws IOException {
        return one.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? Files.getAttribute(one, "unix:dev").equals(Files.getAttribute(other, "unix:dev"))
                : Files.getFileStore(one).equals(Files.getFileStore(other));
    }

    /**
     * Clears what earlier links left, and makes a work folder. Its name is new, since a killed link's jlink may still
     * be writing to the old one.
     */
    private LinkOutputReplacement begin() throws IOException {
        try {
            clearWorkFolders();
            LinkOutputFolder.requireReplaceable(output, given);
            return new LinkOutputReplacement(Files.createTempDirectory(folder, ""), output);
        } catch (IOException | RuntimeException e) {
            try (lock) {
                throw e;
            }
        }
    }

    /** Undoes any unfinished replacement, and deletes all work folders. Returns those that it could not delete. */
    private List<Path> clearWorkFolders() throws IOException {
        List<Path> folders = new ArrayList<>(LinkOutputFolder.entriesOf(folder));
        folders.removeIf(entry -> !String.valueOf(entry.getFileName()).matches("\\d+"));
        for (Path work : folders) {
            new LinkOutputReplacement(work, output).undo();
        }
        if (Files.isDirectory(output)) {
            try (Stream<Path> inside = Files.list(output)) {
                inside.filter(entry -> !entry.equals(folder))
                        .filter(entry ->
                                String.valueOf(entry.getFileName()).matches(Pattern.quote(STAGING_PREFIX) + "\\d+"))
                        .forEach(folders::add);
            }
        }
        folders.removeIf(ImageStagingFolder::delete);
        return folders;
    }

    private static boolean delete(Path work) {
        try {
            FileTrees.delete(work);
            return true;
        } catch (IOException | UncheckedIOException inUse) {
            return false;
        }
    }

    private void deleteFoldersMade() throws IOException {
        for (Path made = output.getParent();
                made != null && made.startsWith(existing) && !made.equals(existing);
                made = made.getParent()) {
            LinkFolderLock.deleteIfEmpty(made);
        }
    }

    private void interruptAndAwait(Thread owner) {
        owner.interrupt();
        try {
            if (!closed.await(SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS)) {
                System.err.println(
                        "A folder " + STAGING_PREFIX + "* may be left near " + given + "; the next link clears it.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void releaseShutdownHook() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The JVM is shutting down, and the countdown above has let the hook finish.
            Thread.currentThread().interrupt();
        }
    }
}
