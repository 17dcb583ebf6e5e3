package dev.detent.plugin.host.find;

import dev.detent.plugin.Plugin;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where a plugin's code is. */
public sealed interface PluginOrigin {
    /** What to call the place in messages. */
    String source();

    /** A module or class-path entry of the running program, named as by {@link BuiltInPlugins#moduleOrJarOf}. */
    record BuiltIn(String source, String moduleOrJar) implements PluginOrigin {}

    /**
     * A jar or a folder of classes that gets a loader of its own.
     *
     * @param stamp the sum of the {@link FileChangeStamp}s of its files, from before they were read
     * @param hasNatives whether it or one of its libraries holds a native library
     */
    record Outside(Path path, List<Path> libraries, long stamp, boolean hasNatives) implements PluginOrigin {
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
                            .mapToLong(file -> FileChangeStamp.of(List.of(file)))
                            .sum();
        }
    }

    /** An instance that the program handed in. */
    record Instance(Plugin plugin) implements PluginOrigin {
        @Override
        public String source() {
            return plugin.getClass().getName();
        }
    }
}
