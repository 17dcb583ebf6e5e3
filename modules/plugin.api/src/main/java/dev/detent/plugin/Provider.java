package dev.detent.plugin;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.loader.ContextLoader;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** A service implementation with the plugin that supplies it. Only the SDK implements it. Safe on any thread. */
public interface Provider<T> {
    /** The implementation: one instance for each engine. */
    T get();

    /** The id of the plugin that supplies it. */
    String pluginId();

    /**
     * Indexes providers by the names that users choose them by, in the order of those names.
     *
     * @param kind what to call the providers in errors, such as "component type"
     * @throws InputException if two providers have the same name
     */
    static <T> Map<String, Provider<T>> byName(String kind, List<Provider<T>> providers, Function<T, String> naming) {
        Map<String, Provider<T>> byName = new TreeMap<>();
        for (Provider<T> provider : providers) {
            String name;
            try {
                name = requireNonNull(ContextLoader.call(provider.get(), naming), "it returned null");
            } catch (RuntimeException | LinkageError e) {
                throw new IllegalStateException(
                        "plugin \"" + provider.pluginId() + "\" failed to name its " + kind + ": " + e, e);
            }
            Provider<T> duplicate = byName.put(name, provider);
            if (duplicate != null) {
                throw new InputException("plugins \"" + duplicate.pluginId() + "\" and \"" + provider.pluginId()
                        + "\" both supply a " + kind + " \"" + name + "\"; remove one");
            }
        }
        return Collections.unmodifiableMap(byName);
    }
}
