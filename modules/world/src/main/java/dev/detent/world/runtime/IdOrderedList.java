package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import java.util.AbstractCollection;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Items in the order of their actors' ids. Removing one leaves a hole, which keeps its id so that a binary search still
 * works. The holes are closed once they are a quarter of the list.
 *
 * @param <T> the class of the items
 */
class IdOrderedList<T> extends AbstractCollection<T> {
    private static final int HOLE_SHARE = 4;

    private long[] ids = new long[1];
    private @Nullable Object[] items = new Object[1];
    private int length;
    private int holes;

    @Override
    public final int size() {
        return length - holes;
    }

    @Override
    public final Iterator<T> iterator() {
        int end = length;
        return new Iterator<>() {
            private int index;

            @Override
            public boolean hasNext() {
                int limit = Math.min(end, length);
                while (index < limit && items[index] == null) {
                    index++;
                }
                return index < limit;
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return requireNonNull(get(index++));
            }
        };
    }

    /** The number of items and holes. */
    final int length() {
        return length;
    }

    /** The item at an index, or null for a hole. */
    @SuppressWarnings("unchecked")
    final @Nullable T get(int index) {
        return (T) items[index];
    }

    final long idAt(int index) {
        return ids[index];
    }

    final boolean canAppend(long id) {
        return length == 0 || ids[length - 1] <= id;
    }

    final void append(long id, T item) {
        grow(1);
        put(length - 1, id, item);
    }

    /** The index of the first item or hole whose id is not below the given one. */
    final int indexOf(long id, int limit) {
        return firstAtLeast(ids, limit, id);
    }

    /** Removes the item with an id, in a list that has only one for each. */
    final void removeId(long id) {
        removeAt(indexOf(id, length));
    }

    final void removeAt(int index) {
        clear(index, index + 1);
        if (++holes * (long) HOLE_SHARE > length) {
            closeHoles();
        }
    }

    final void closeHoles() {
        if (holes == 0) {
            return;
        }
        int kept = 0;
        int runStart = 0;
        for (int index = 0; index <= length; index++) {
            if (index == length || items[index] == null) {
                if (index > runStart && kept != runStart) {
                    move(runStart, kept, index - runStart);
                }
                kept += index - runStart;
                runStart = index + 1;
            }
        }
        clear(kept, length);
        length = kept;
        holes = 0;
        if (kept < items.length / 4) {
            resize(2 * kept + 1);
        }
    }

    /** Adds room at the end, which the caller must fill. */
    final void grow(int count) {
        if (length + count > items.length) {
            resize(length + count + length / 4);
        }
        length += count;
    }

    // A subclass with further columns extends these four. So does one that tells its items their indices, which
    // saves the cache misses of a search.

    void put(int index, long id, T item) {
        ids[index] = id;
        items[index] = item;
    }

    void move(int from, int to, int count) {
        System.arraycopy(ids, from, ids, to, count);
        System.arraycopy(items, from, items, to, count);
    }

    void clear(int from, int to) {
        Arrays.fill(items, from, to, null);
    }

    void resize(int capacity) {
        ids = Arrays.copyOf(ids, capacity);
        items = Arrays.copyOf(items, capacity);
    }

    /** Unlike the JDK's search, it finds the first of equal values. */
    static int firstAtLeast(long[] ascending, int length, long value) {
        int low = 0;
        int high = length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ascending[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
