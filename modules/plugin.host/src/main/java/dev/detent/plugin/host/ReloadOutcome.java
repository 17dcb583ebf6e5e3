package dev.detent.plugin.host;

import java.util.List;
import java.util.Optional;

/**
 * One attempt to reload a changed plugin. Safe on any thread.
 *
 * @param plugins the ids of those that were swapped or, after a failure, of the changed one if it is known
 */
public record ReloadOutcome(List<String> plugins, Optional<RuntimeException> failure) {}
