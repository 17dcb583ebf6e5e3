package dev.detent.plugin;

/**
 * The entry point of a plugin, offered as a {@code ServiceLoader} service. Users implement it. Each engine makes its
 * own instance, and calls it on its game thread.
 */
public interface Plugin {
    /** Sets the plugin up, after the plugins that it depends on and before any actor exists. */
    void install(PluginContext context);

    /** Frees what the context does not own. The actors have ended, and its dependents have stopped. */
    default void stop() {}
}
