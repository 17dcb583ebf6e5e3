package dev.detent.tick.api.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Copies the commonest collection, with no call through an interface. */
final class ArrayListCopier extends ElementCopier {
    ArrayListCopier() {
        super(Phase.SEQUENCES);
    }

    @Override
    boolean holds(Object container, @Nullable Object[] elements) {
        ArrayList<?> list = (ArrayList<?>) container;
        if (list.size() != elements.length) {
            return false;
        }
        for (int i = 0; i < elements.length; i++) {
            if (list.get(i) != elements[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    @Nullable
    Object[] elementsOf(Object container) {
        return ((ArrayList<?>) container).toArray();
    }

    @Override
    @SuppressWarnings("unchecked") // The elements came from it.
    protected void restore(Object container, Object content) {
        if (!holds(container, (Object[]) content)) {
            ((ArrayList<?>) container).clear();
            ((ArrayList<Object>) container).addAll(Arrays.asList((Object[]) content));
        }
    }
}
