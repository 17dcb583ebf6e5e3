package dev.detent.plugin.host;

import java.util.List;
import java.util.Optional;

/**
 * A plugin as a listing shows it. Immutable, and safe on any thread.
 *
 * @param id its id; empty for a file that could not be read as a plugin
 * @param problem why it is unavailable, in a message that names it
 */
public record PluginInfo(String id, String version, String source, List<String> requires, Optional<String> problem) {}
