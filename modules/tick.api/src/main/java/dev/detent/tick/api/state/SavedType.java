package dev.detent.tick.api.state;

import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Saves the objects of one class of the SDK, such as a spec, a shape, a hit or a joint, and rebuilds them through
 * methods that check their arguments. Each object is written once and read once, so sharing is kept.
 *
 * <p>Two uses are less obvious:
 *
 * <ul>
 *   <li>A component spec that was built in code is saved with its factory as an object. So a plugin that builds specs
 *       offers a type for the class of each factory. A spec from the scene needs none.
 *   <li>A component on a living actor is saved as a reference. A type for its class is used only for one that has
 *       ended, and that the game still holds.
 * </ul>
 *
 * @param <T> the class, or an interface or superclass of the classes
 */
public interface SavedType<T> {
    /** Its name in the file format, such as {@code physics.shape}. */
    String name();

    /** If several types fit an object, the one that was offered first is used. */
    Class<T> type();

    /** If not, the object is saved only in a final field whose constructor makes it again. */
    default boolean canWrite(T value) {
        return true;
    }

    void write(SaveWriter out, T value);

    /**
     * Makes the object, when it is first needed. All actors exist by then, and {@link SavingPlugin#beginLoad} has run.
     * A component that it reads has been made, but perhaps not filled. It must not read an object that can lead back to
     * this one, such as a listener: leave that to {@link #fill}.
     */
    T read(SaveReader in);

    /** Completes the object from the same section, at some time before {@link SavingPlugin#finishLoad}. */
    default void fill(SaveReader in, T value) {}

    /** A type that needs no {@link #fill}. */
    static <T> SavedType<T> of(
            String name, Class<T> type, BiConsumer<SaveWriter, T> writer, Function<SaveReader, T> reader) {
        return of(name, type, writer, reader, (in, value) -> {});
    }

    static <T> SavedType<T> of(
            String name,
            Class<T> type,
            BiConsumer<SaveWriter, T> writer,
            Function<SaveReader, T> reader,
            BiConsumer<SaveReader, T> filler) {
        return new SavedType<>() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Class<T> type() {
                return type;
            }

            @Override
            public void write(SaveWriter out, T value) {
                writer.accept(out, value);
            }

            @Override
            public T read(SaveReader in) {
                return reader.apply(in);
            }

            @Override
            public void fill(SaveReader in, T value) {
                filler.accept(in, value);
            }
        };
    }
}
