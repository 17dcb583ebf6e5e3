package dev.detent.tick.api.state;

import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes the named values of one section of a save. The names are part of the file format, so every later release must
 * go on reading them. Each name is used once in a section. It is valid during the call that it is given to, on the game
 * thread, between frames. Saving must change nothing.
 */
public interface SaveWriter {
    void flag(String name, boolean value);

    void number(String name, long value);

    void number(String name, float value);

    void number(String name, double value);

    void text(String name, String value);

    /** Writes an enum constant by its name. */
    void constant(String name, Enum<?> value);

    void floats(String name, float... values);

    void ints(String name, int... values);

    void bytes(String name, byte[] values);

    /**
     * Writes any object that a game may hold in a field: its own objects and listeners, an actor, a component, a
     * handle, a service, {@code Data}, a JOML value, or what has a {@link SavedType}. An object is written once, and
     * comes back as one object however many places hold it. One that cannot be saved fails the save.
     */
    void object(String name, @Nullable Object value);

    /** Writes each element as {@link #object} does. The collection itself is not saved as an object. */
    void objects(String name, Collection<?> values);

    /** Writes a section inside this one. */
    void section(String name, Consumer<SaveWriter> content);

    /** Writes a list with a section for each item. */
    <T> void sections(String name, Iterable<? extends T> items, BiConsumer<SaveWriter, T> content);

    /**
     * An error for the caller to throw, when the state cannot be saved. It adds the class and field that led here.
     *
     * @param reason the cause and the remedy
     */
    RuntimeException refusal(String reason);
}
