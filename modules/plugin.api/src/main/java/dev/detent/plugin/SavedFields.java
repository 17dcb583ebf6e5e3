package dev.detent.plugin;

import org.jspecify.annotations.Nullable;

/**
 * The fields that an object had in the build of the game that made a save. Only the SDK implements it. It is valid
 * during {@link Restorable#migrateFrom}, on the game thread.
 */
public interface SavedFields {
    /** Whether the save has a field of this name. */
    boolean has(String name);

    /** Whether it has the field, with a value that {@link #get} can give as a class. */
    boolean has(String name, Class<?> type);

    /**
     * A saved field's value, which is null if the field was. A number is converted, if it fits.
     *
     * @throws IllegalArgumentException if there is no such field, or its value is of another type; that fails the load
     */
    <T> @Nullable T get(String name, Class<T> type);
}
