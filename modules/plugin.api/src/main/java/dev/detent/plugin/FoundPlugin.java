package dev.detent.plugin;

/**
 * What is known about a plugin from its descriptor, before any of its code has run. Only the SDK implements it. Safe on
 * any thread.
 */
public interface FoundPlugin {
    /** Its id. */
    String id();

    /** Whether its descriptor says {@code resident=true}, as that of a plugin with native libraries does. */
    boolean isResident();
}
