package dev.detent.plugin.host;

import dev.detent.plugin.host.find.PluginCandidate;
import dev.detent.plugin.host.find.PluginOrigin;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A plugin as a listing shows it. Immutable, and safe on any thread.
 *
 * @param id its id; empty for a file that could not be read as a plugin
 * @param resident whether it is an outside plugin that is loaded once in a JVM
 * @param problem why it is unavailable, in a message that names it
 */
public record PluginInfo(
        String id,
        String version,
        String source,
        List<String> requires,
        List<String> libraries,
        boolean resident,
        Optional<String> problem) {
    /** A file or an id that is not a usable plugin, and of which nothing else is known. */
    public static PluginInfo broken(String id, String source, String problem) {
        return new PluginInfo(id, "", source, List.of(), List.of(), false, Optional.of(problem));
    }

    static PluginInfo of(PluginCandidate plugin, boolean resident, Optional<String> problem) {
        List<Path> libraries =
                plugin.origin() instanceof PluginOrigin.Outside outside ? outside.libraries() : List.of();
        return new PluginInfo(
                plugin.id(),
                plugin.descriptor().version(),
                plugin.source(),
                plugin.descriptor().requires(),
                libraries.stream().map(Path::toString).toList(),
                resident,
                problem);
    }
}
