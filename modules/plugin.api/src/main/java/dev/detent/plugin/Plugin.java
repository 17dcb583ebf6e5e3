package dev.detent.plugin;

/**
 * The entry point of a plugin, offered as a {@code ServiceLoader} service. Users implement it. Each engine makes its
 * own instance, and another for each reload, and calls it on its game thread.
 */
public interface Plugin {
    /** Sets the plugin up, after the plugins that it depends on and, except in a reload, before any actor exists. */
    void install(PluginContext context);

    /**
     * Frees what the context does not own. Its components have ended, and its dependents have stopped. It is not called
     * after an {@link #install} that threw.
     */
    default void stop() {}

    /** What its successor should know after a reload; absent if there is nothing. It is no part of the state hash. */
    default Data save() {
        return Data.absent();
    }

    /** Takes what its predecessor saved. It is called before {@link #install}, in a reload that has such a state. */
    default void restore(Data state) {}
}
