package dev.detent.cli.link.image;

import static java.util.Objects.requireNonNull;

import dev.detent.cli.link.plan.Content;
import dev.detent.cli.sdk.Trees;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A hidden folder in which an image is built, to take the output's place only when it is whole. Closing deletes it, and
 * a signal interrupts the thread that made it and waits for that.
 */
public final class Staging implements AutoCloseable {
    private static final String PREFIX = ".detent-link-";
    private static final int SECONDS_TO_CLEAN_UP = 30;

    private final Path output;
    private final Path folder;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;

    /** Refuses an output that is anything but new, empty or an earlier image as it was linked. */
    public Staging(Path output) {
        this.output = output;
        Thread owner = Thread.currentThread();
        hook = new Thread(() -> stop(owner), "detent-link-stop");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            requireReplaceable();
            // An output that exists may be a mount point, which no rename can cross or replace.
            Path near = output.toAbsolutePath();
            while (!Files.exists(near)) {
                near = requireNonNull(near.getParent());
            }
            folder = Files.createTempDirectory(near, PREFIX);
        } catch (IOException | UncheckedIOException e) {
            release();
            throw new InputException(Location.of(output), "this cannot be written: " + e, e);
        } catch (InputException e) {
            release();
            throw e;
        }
    }

    /** For files that are no part of the image. */
    public Path work() {
        return folder;
    }

    /** Where the image is to be built. It does not exist at first. */
    public Path image() {
        return folder.resolve("image");
    }

    /** Moves the image to the output, in place of an earlier one. */
    public void publish() throws IOException {
        Path list = image().resolve(Content.IMAGE_LIST);
        Files.createDirectories(list.getParent());
        Files.writeString(list, "");
        Files.writeString(list, String.join("\n", filesOf(image())) + "\n");
        if (Thread.currentThread().isInterrupted()) {
            throw new IOException(Child.STOPPED);
        }
        requireReplaceable();
        if (!Files.exists(output)) {
            Files.createDirectories(output.toAbsolutePath().getParent());
            Files.move(image(), output);
            return;
        }
        Path earlier = Files.createDirectory(folder.resolve("earlier"));
        Deque<Path[]> moved = new ArrayDeque<>();
        try {
            moveEntries(output, earlier, moved);
            moveEntries(image(), output, moved);
        } catch (IOException e) {
            for (Path[] move : moved) {
                Files.move(move[1], move[0]);
            }
            throw new IOException(output + ": the earlier image cannot be replaced; is it running? " + e, e);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            Trees.delete(folder);
        } finally {
            release();
        }
    }

    private void requireReplaceable() throws IOException {
        if (!Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        if (!Files.isDirectory(output)) {
            throw new InputException(Location.of(output), "this is a file; name a new or empty folder");
        }
        Path list = output.resolve(Content.IMAGE_LIST);
        if (!Files.isRegularFile(list)) {
            if (!entriesOf(output).isEmpty()) {
                throw new InputException(
                        Location.of(output), "this folder has files, and is no earlier image; name a new or empty one");
            }
            return;
        }
        Set<String> added = filesOf(output.toRealPath());
        Files.readAllLines(list).forEach(added::remove);
        // File browsers leave these, and a cross-linked image gets its archive later.
        added.removeIf(name -> name.matches("(.*/)?(\\.DS_Store|Thumbs\\.db)|(lib|bin)/server/classes.*\\.jsa"));
        if (!added.isEmpty()) {
            throw new InputException(
                    Location.of(output),
                    "replacing this image would delete "
                            + Data.of(added.iterator().next())
                            + (added.size() > 1 ? " and " + (added.size() - 1) + " more" : "")
                            + ", which link did not write; move that away, or name another folder");
        }
    }

    private static Set<String> filesOf(Path image) throws IOException {
        Set<String> names = new TreeSet<>();
        for (Path entry : entriesOf(image)) {
            try (Stream<Path> all = Files.walk(entry)) {
                all.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                        .forEach(file ->
                                names.add(image.relativize(file).toString().replace(File.separatorChar, '/')));
            }
        }
        return names;
    }

    private static List<Path> entriesOf(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !String.valueOf(entry.getFileName()).startsWith(PREFIX))
                    .toList();
        }
    }

    private static void moveEntries(Path from, Path to, Deque<Path[]> moved) throws IOException {
        for (Path entry : entriesOf(from)) {
            moved.push(new Path[] {entry, Files.move(entry, to.resolve(entry.getFileName()))});
        }
    }

    private void stop(Thread owner) {
        owner.interrupt();
        try {
            if (!closed.await(SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS)) {
                System.err.println("A folder " + PREFIX + "* may be left near " + output + "; delete it.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void release() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The hook is running, and has just been let go.
            Thread.currentThread().interrupt();
        }
    }
}
