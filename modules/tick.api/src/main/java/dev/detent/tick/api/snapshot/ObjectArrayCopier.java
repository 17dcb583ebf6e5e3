package dev.detent.tick.api.snapshot;

import org.jspecify.annotations.Nullable;

/** Copies arrays of objects. */
final class ObjectArrayCopier extends ElementCopier {
    ObjectArrayCopier() {
        super(Phase.FIELDS);
    }

    @Override
    boolean holds(Object container, @Nullable Object[] elements) {
        Object[] array = (Object[]) container;
        if (array.length != elements.length) {
            return false;
        }
        for (int i = 0; i < array.length; i++) {
            if (array[i] != elements[i]) {
                return false;
            }
        }
        return true;
    }

    /** It has the array's own type, so that restoring needs no check of each element. */
    @Override
    Object[] elementsOf(Object container) {
        return ((Object[]) container).clone();
    }

    @Override
    protected void restore(Object array, Object content) {
        Object[] elements = (Object[]) content;
        if (!holds(array, elements)) {
            System.arraycopy(elements, 0, array, 0, elements.length);
        }
    }
}
