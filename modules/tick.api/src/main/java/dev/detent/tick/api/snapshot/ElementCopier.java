package dev.detent.tick.api.snapshot;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Copies the elements of arrays of objects, collections or maps. Copies share them for as long as none changes. */
abstract class ElementCopier extends ContentCopier {
    private static final Object[] NONE = {};

    ElementCopier(Phase phase) {
        super(phase);
    }

    /** Whether it has exactly these objects, in this order. */
    abstract boolean holds(Object container, @Nullable Object[] elements);

    /** A new array of its elements. */
    abstract @Nullable Object[] elementsOf(Object container);

    @Override
    protected final Object capture(
            Object container,
            @Nullable Object latest,
            @Nullable Object spare,
            ObjectTracker tracker,
            @Nullable Field holder) {
        @Nullable Object[] known = latest == null ? NONE : (Object[]) latest;
        @Nullable Object[] elements;
        try {
            if (holds(container, known)) {
                return known;
            }
            elements = elementsOf(container);
        } catch (RuntimeException e) {
            throw ObjectTracker.refusal(
                    container.getClass(), holder, "reading it threw " + e + "; keep state in a plain collection");
        }
        for (int i = 0; i < elements.length; i++) {
            if (i >= known.length || elements[i] != known[i]) {
                tracker.track(elements[i], holder);
            }
        }
        return elements;
    }
}
