package dev.detent.plugin.host.find;

import dev.detent.plugin.Plugin;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.Optional;

/** Where a plugin's code is. */
public sealed interface Origin {
    /** What to call the place in messages. */
    String source();

    /** A module or class-path entry of the running program, which {@link BuiltIn#homeOf} calls {@code home}. */
    record Resident(String source, String home) implements Origin {}

    /** A jar or folder that gets a loader of its own. */
    record Outside(Path path, Optional<ModuleDescriptor> module) implements Origin {
        @Override
        public String source() {
            return path.toString();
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
