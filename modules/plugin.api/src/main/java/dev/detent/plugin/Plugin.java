package dev.detent.plugin;

/**
 * The entry point of a plugin, offered as a {@code ServiceLoader} service. Users implement it. Each engine creates its
 * own instance, and a new one for each reload. It is called on the game thread.
 */
public interface Plugin extends Restorable {
    /**
     * Sets the plugin up. It is called after the plugins that this one depends on are installed and, except in a
     * reload, before any actor exists.
     */
    void install(PluginContext context);

    /**
     * Frees whatever was not registered through the context. By now the plugin's components have ended and its
     * dependents have stopped. It is not called after an {@link #install} that threw.
     */
    default void stop() {}

    /** The state to pass to the new version in a reload; absent if there is none. It is not in the state hash. */
    default Data save() {
        return Data.absent();
    }

    /** In a reload, receives the state that the old version saved, if any. It is called before {@link #install}. */
    default void restore(Data state) {}
}
