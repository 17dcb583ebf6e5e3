package dev.detent.tick.api.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copies collections or maps through their public methods. A map's elements are its keys and values in turn. */
final class CollectionCopier extends ElementCopier {
    /** Only the objects in a view are tracked. A view follows the collection that it shows. */
    private final boolean writable;

    private final ElementMatcher matcher = new ElementMatcher();

    CollectionCopier(Phase phase, boolean writable) {
        super(phase);
        this.writable = writable;
    }

    @Override
    boolean holds(Object container, @Nullable Object[] elements) {
        if (container instanceof Map<?, ?> map) {
            return 2L * map.size() == elements.length && (elements.length == 0 || matcher.matches(map, elements));
        }
        Collection<?> collection = (Collection<?>) container;
        return collection.size() == elements.length && (elements.length == 0 || matcher.matches(collection, elements));
    }

    @Override
    @Nullable
    Object[] elementsOf(Object container) {
        if (container instanceof Map<?, ?> map) {
            List<@Nullable Object> elements = new ArrayList<>(2 * map.size());
            map.forEach((key, value) -> {
                elements.add(key);
                elements.add(value);
            });
            return elements.toArray();
        }
        return ((Collection<?>) container).toArray();
    }

    @Override
    @SuppressWarnings("unchecked") // The elements came from it.
    protected void restore(Object container, Object content) {
        Object[] elements = (Object[]) content;
        if (!writable || isRestored(container, elements)) {
            return;
        }
        if (container instanceof Map<?, ?> map) {
            map.clear();
            for (int i = 0; i < elements.length; i += 2) {
                ((Map<Object, Object>) map).put(elements[i], elements[i + 1]);
            }
        } else if (container instanceof List<?> list
                && list instanceof RandomAccess
                && list.size() == elements.length) {
            // The result of Arrays.asList allows nothing else.
            for (int i = 0; i < elements.length; i++) {
                if (list.get(i) != elements[i]) {
                    ((List<Object>) list).set(i, elements[i]);
                }
            }
        } else {
            ((Collection<?>) container).clear();
            ((Collection<Object>) container).addAll(Arrays.asList(elements));
        }
    }

    private boolean isRestored(Object container, Object[] elements) {
        return holds(container, elements) && (phase != Phase.HASHED || findsKeys(container, elements));
    }

    /** A key whose fields have been restored may now belong in another place. */
    private static boolean findsKeys(Object container, Object[] elements) {
        Set<?> keys = container instanceof Map<?, ?> map ? map.keySet() : container instanceof Set<?> set ? set : null;
        int step = container instanceof Map ? 2 : 1;
        for (int i = 0; keys != null && i < elements.length; i += step) {
            if (!(elements[i] instanceof String || elements[i] instanceof Number || keys.contains(elements[i]))) {
                return false;
            }
        }
        return true;
    }

    /** Compares elements through {@code forEach}, which unlike an iterator allocates nothing. */
    private static final class ElementMatcher implements Consumer<Object>, BiConsumer<Object, Object> {
        private static final Object[] NONE = {};

        private @Nullable Object[] expected = NONE;
        private int next;
        private boolean same;

        boolean matches(Map<?, ?> map, @Nullable Object[] elements) {
            start(elements);
            map.forEach(this);
            return finish();
        }

        boolean matches(Collection<?> collection, @Nullable Object[] elements) {
            start(elements);
            collection.forEach(this);
            return finish();
        }

        @Override
        public void accept(Object element) {
            same &= next < expected.length && element == expected[next++];
        }

        @Override
        public void accept(Object key, Object value) {
            accept(key);
            accept(value);
        }

        private void start(@Nullable Object[] elements) {
            expected = elements;
            next = 0;
            same = true;
        }

        private boolean finish() {
            boolean all = same && next == expected.length;
            expected = NONE;
            return all;
        }
    }
}
