package dev.detent.plugin;

/** A service implementation with the plugin that supplies it. Only the SDK implements it. Safe on any thread. */
public interface Provider<T> {
    /** The implementation: one instance for each engine. */
    T get();

    /** The id of the plugin that supplies it. */
    String pluginId();
}
