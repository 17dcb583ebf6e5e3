package dev.detent.state.save;

import dev.detent.state.save.file.SaveSection;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SavedType;
import java.lang.reflect.Field;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Receives the description of one object: to write it, or to find the objects in its final fields. */
interface PartSink {
    /** How an object holds a part. */
    enum Hold {
        CHANGING,

        /** For as long as it exists, so the same code makes the same part again. */
        FIXED,

        /** Fixed, and through a read-only type such as {@code Vector3fc}, which suggests a shared constant. */
        READ_ONLY
    }

    /** Takes a value in the form of a {@link SaveSection}. It is asked for only if it is written. */
    default void attribute(String name, Supplier<?> value) {}

    /** Takes a class by name. */
    default void type(Class<?> type) {}

    void field(String name, @Nullable Object value, Hold hold);

    void items(Iterable<?> values, Hold hold);

    /** Takes the value of a transient field, for an object that may have to be made with no constructor. */
    default void transientField(Field field, Object value, boolean rebuilt) {}

    /** Lets a {@link SavedType} write the entry. */
    default void section(Consumer<SaveWriter> content) {}

    /** Says that a save alone cannot bring the object back, and gives the cause and the remedy. */
    default void needsOriginal(String reason) {}

    /** Says that a constructor will make the object, and with it those parts in final fields that pass the test. */
    default void constructed(Predicate<Object> makesPart) {}
}
