package dev.detent.plugin;

import dev.detent.tick.SerializableRunnable;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.Timers;
import java.util.List;

/**
 * Gives a plugin access to one engine. Whatever is registered through it belongs to the plugin: it carries the plugin's
 * id in errors, and is released when the plugin stops. Only the SDK implements it. For the game thread.
 */
public interface PluginContext extends Services {
    /** The plugin's id. */
    String id();

    /** Registers tick functions that belong to the plugin. */
    TickRegistry ticks();

    /**
     * Registers presentation functions that belong to the plugin. They run once for each picture, and cannot change the
     * game. Keep whatever they change in {@code transient} fields.
     */
    TickRegistry presentations();

    /** Starts timers that belong to the plugin. */
    Timers timers();

    /**
     * The plugin's entry under {@code plugins} in the scene file, with overrides such as {@code --set} applied. It is
     * an empty object if there are no settings.
     */
    Data settings();

    /**
     * Reads the {@link #settings()} into a record, whose components are the keys. {@link Default}, {@link Range} and
     * {@link Help} describe them. What the record's constructor throws as an {@link IllegalArgumentException} becomes a
     * located error too.
     *
     * <p>A key can be a {@code boolean}, {@code int}, {@code long}, {@code float} or {@code double}; a string or an
     * enum; a {@code Duration}, written in seconds; a {@code Path}; JOML's {@code Vector2fc}, {@code Vector3fc} or
     * {@code Quaternionfc}; a {@link Data}; another record; or an {@code Optional}, a {@code List} or a {@code Map}
     * with string keys of any of these.
     *
     * @throws InputException if a key is unknown or missing, or a value is wrong
     * @throws IllegalArgumentException if the record has a key of another type, or a wrong default
     */
    <R extends Record> R settings(Class<R> type);

    /** Whether the engine is a dedicated server, which has no player of its own. Any thread may ask. */
    boolean isDedicatedServer();

    /**
     * Claims a top-level key of the scene file for this plugin. A key that no plugin claims is an error.
     *
     * @return its value, which is absent if the scene does not have the key
     * @throws IllegalStateException if another plugin or the scene format has the key. A release may add keys to the
     *     format, so start yours with the plugin's id
     */
    Data claimSceneKey(String key);

    /**
     * Declares the name of a set of tick functions that gets its first member only after the scene has loaded.
     * Otherwise a scene that names the set gets a warning, since the name looks like a misspelling.
     */
    void declareSet(String name);

    /**
     * Offers a service to components and to the plugins installed later.
     *
     * @throws IllegalStateException if the type is already published
     */
    <T> void publish(Class<T> type, T service);

    /** The providers of a {@code ServiceLoader} service in all plugins, sorted by plugin id and then class name. */
    <T> List<Provider<T>> providers(Class<T> type);

    /**
     * Adds a hook that runs first in every frame, in every frame mode. The frame has its number by then, but its clocks
     * have not advanced and its input has not been sampled.
     */
    void onFrameStart(Runnable hook);

    /** Like {@link #onFrameStart(Runnable)}, for a lambda or method reference, which can then be saved. */
    default void onFrameStart(SerializableRunnable hook) {
        onFrameStart((Runnable) hook);
    }

    /** Adds a hook that runs after the last tick group of every frame, in every frame mode. */
    void onFrameEnd(Runnable hook);

    /** Like {@link #onFrameEnd(Runnable)}, for a lambda or method reference, which can then be saved. */
    default void onFrameEnd(SerializableRunnable hook) {
        onFrameEnd((Runnable) hook);
    }

    /** Shows the user a warning, without stopping the run. Any thread may call this. */
    void warn(String message);
}
