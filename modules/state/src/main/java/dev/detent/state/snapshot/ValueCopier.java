package dev.detent.state.snapshot;

import dev.detent.tick.api.snapshot.ContentCopier;
import dev.detent.tick.api.snapshot.ObjectTracker;
import java.lang.reflect.Field;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Copies the content of one class's objects through their own methods. */
final class ValueCopier<T, C> extends ContentCopier {
    private final Class<T> type;
    private final Function<T, C> getter;
    private final BiConsumer<T, C> setter;

    /** The getter returns a value that never changes. If that is an {@code Optional}, its content is state too. */
    ValueCopier(Class<T> type, Function<T, C> getter, BiConsumer<T, C> setter) {
        super(Phase.FIELDS);
        this.type = type;
        this.getter = getter;
        this.setter = setter;
    }

    @Override
    protected Object capture(
            Object object,
            @Nullable Object latest,
            @Nullable Object spare,
            ObjectTracker tracker,
            @Nullable Field holder) {
        C content = getter.apply(type.cast(object));
        if (content instanceof Optional<?> held) {
            tracker.track(held.orElse(null), holder);
        }
        return content;
    }

    @Override
    @SuppressWarnings("unchecked") // The getter made it.
    protected void restore(Object object, Object content) {
        setter.accept(type.cast(object), (C) content);
    }
}
