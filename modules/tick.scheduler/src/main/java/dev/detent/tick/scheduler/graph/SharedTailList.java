package dev.detent.tick.scheduler.graph;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * An immutable linked list that shares its tail with other lists. So the demotion chains of all functions together take
 * memory in proportion to the number of functions.
 */
final class SharedTailList<T> extends AbstractList<T> {
    private final T head;
    private final @Nullable SharedTailList<T> tail;
    private final int size;
    private volatile @Nullable List<T> flat;

    SharedTailList(T head, @Nullable SharedTailList<T> tail) {
        this.head = head;
        this.tail = tail;
        size = tail == null ? 1 : tail.size + 1;
    }

    @Override
    public T get(int index) {
        if (index == 0) {
            return head;
        }
        List<T> items = flat;
        if (items == null) {
            items = new ArrayList<>(this);
            flat = items;
        }
        return items.get(index);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private @Nullable SharedTailList<T> rest = SharedTailList.this;

            @Override
            public boolean hasNext() {
                return rest != null;
            }

            @Override
            public T next() {
                if (rest == null) {
                    throw new NoSuchElementException();
                }
                T item = rest.head;
                rest = rest.tail;
                return item;
            }
        };
    }
}
