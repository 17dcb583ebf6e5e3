package dev.detent.launcher.output;

import dev.detent.plugin.InputException;
import dev.detent.plugin.Location;
import dev.detent.state.file.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** An output file that is written atomically. If the path is a symbolic link, the link's target is replaced. */
public record OutputFile(Path given, Path target) {
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(out|err)|/(dev|proc/[^/]+)/fd/\\d+");

    /** Checks that the file can be written, and leaves nothing behind. */
    public static OutputFile checked(String flag, Path given) {
        Location place = Location.named(flag + " " + given);
        // Replacing the file behind a descriptor would cut off whoever is writing to it.
        if (Files.isRegularFile(given) && DESCRIPTOR.matcher(given.toString()).matches()) {
            throw new InputException(place, "this stream is redirected to a file; name a file, or use a pipe");
        }
        try {
            Path target = Files.isRegularFile(given) ? given.toRealPath() : given.toAbsolutePath();
            Path folder = target.getParent();
            if (folder == null || Files.isDirectory(target)) {
                throw new InputException(place, "this is a folder; name a file");
            }
            if (!Files.isDirectory(folder)) {
                throw new InputException(place, "there is no folder " + folder);
            }
            if ((Files.exists(target) && !Files.isWritable(target))
                    || !(AtomicFile.isStream(target) || Files.isWritable(folder))) {
                throw new InputException(place, "you are not allowed to write here");
            }
            OutputFile file = new OutputFile(given, folder.toRealPath().resolve(target.getFileName()));
            if (!AtomicFile.isStream(target)) {
                // Permission bits do not tell of a read-only or a virtual file system.
                Files.delete(Files.write(AtomicFile.temporaryBeside(file.target()), new byte[0]));
            }
            return file;
        } catch (IOException e) {
            throw new InputException(place, "this cannot be written: " + AtomicFile.cause(e), e);
        }
    }

    /** Refuses an output that would replace an input or another output. */
    public static void requireDistinct(List<Path> inputs, List<OutputFile> outputs) {
        Set<Path> taken = new HashSet<>();
        for (Path input : inputs) {
            try {
                if (Files.isRegularFile(input)) {
                    taken.add(input.toRealPath());
                }
            } catch (IOException e) {
                throw new InputException(Location.of(input), "the file cannot be read: " + e.getMessage(), e);
            }
        }
        for (OutputFile file : outputs) {
            if (!taken.add(file.target())) {
                throw new InputException(
                        Location.of(file.given()),
                        "this is already the scene, the recording to replay, the save to load or another output; "
                                + "name another file");
            }
        }
    }

    /** Replaces the file, or throws an {@link UncheckedIOException} and leaves it as it was. */
    public void write(Content content) {
        try {
            AtomicFile.write(target, content::writeTo);
        } catch (IOException e) {
            throw new UncheckedIOException(given + ": cannot be written: " + AtomicFile.cause(e), e);
        }
    }

    /** What goes in the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }
}
