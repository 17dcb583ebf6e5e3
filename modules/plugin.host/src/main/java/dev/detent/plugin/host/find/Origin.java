package dev.detent.plugin.host.find;

import dev.detent.plugin.Plugin;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where a plugin's code is. */
public sealed interface Origin {
    /** What to call the place in messages. */
    String source();

    /** A module or class-path entry of the running program, which {@link BuiltIn#homeOf} calls {@code home}. */
    record Program(String source, String home) implements Origin {}

    /**
     * A jar or a folder of classes that gets a loader of its own.
     *
     * @param stamp the sum of the {@link Stamp}s of its files, from before they were read
     * @param natives whether it or one of its libraries holds a native library
     */
    record Outside(Path path, List<Path> libraries, long stamp, boolean natives) implements Origin {
        @Override
        public String source() {
            return path.toString();
        }

        /** Its own jar or folder, and then its libraries. */
        public List<Path> files() {
            return Stream.concat(Stream.of(path), libraries.stream()).toList();
        }

        /** Whether its files are still as they were found. */
        public boolean isUnchanged() {
            return stamp
                    == files().stream()
                            .mapToLong(file -> Stamp.of(List.of(file)))
                            .sum();
        }
    }

    /** An instance that the program handed in. */
    record Given(Plugin plugin) implements Origin {
        @Override
        public String source() {
            return plugin.getClass().getName();
        }
    }
}
