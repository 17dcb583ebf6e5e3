package dev.detent.plugin;

import java.util.Optional;

/**
 * One of several interchangeable implementations of a subsystem. Users implement its subtypes. It is called on the game
 * thread, and its constructor must not load native libraries or other resources, since unused backends are created too.
 */
public interface Backend {
    /** The short name by which scenes and the command line choose it. */
    String id();

    /** Why it cannot run on this machine, and what to install; empty if it can. This may load native libraries. */
    default Optional<String> whyUnavailable() {
        return Optional.empty();
    }
}
