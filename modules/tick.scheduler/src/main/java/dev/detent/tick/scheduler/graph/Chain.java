package dev.detent.tick.scheduler.graph;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that shares its tail, so that the chains of all functions together take no more room than the
 * longest.
 */
final class Chain<T> extends AbstractList<T> {
    private final T head;
    private final @Nullable Chain<T> tail;
    private final int size;
    private volatile @Nullable List<T> flat;

    Chain(T head, @Nullable Chain<T> tail) {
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
            private @Nullable Chain<T> rest = Chain.this;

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
