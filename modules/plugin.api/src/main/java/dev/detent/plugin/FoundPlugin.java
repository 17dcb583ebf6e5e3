package dev.detent.plugin;

/** A plugin as its descriptor shows it, before any of its code has run. Only the SDK implements it. Any thread. */
public interface FoundPlugin {
    /** Its id. */
    String id();

    /** Whether its descriptor says {@code resident=true}, as that of a plugin with native libraries does. */
    boolean isResident();
}
