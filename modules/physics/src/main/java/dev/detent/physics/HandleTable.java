package dev.detent.physics;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.Rewound;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a backend's object for each handle of one kind, and checks generations, so that a stale handle throws instead
 * of reaching freed memory or another body. For one thread at a time.
 */
@Rewound
public final class HandleTable<T> {
    private final List<@Nullable T> values = new ArrayList<>();
    private int[] generations = new int[16];

    /** Makes an empty table. */
    public HandleTable() {}

    /**
     * Adds a value.
     *
     * @throws IllegalStateException if another has its index
     */
    public void put(Handle handle, T value) {
        int index = handle.index();
        while (values.size() <= index) {
            values.add(null);
        }
        if (values.get(index) != null) {
            throw new IllegalStateException("The index of " + handle + " is taken.");
        }
        if (index >= generations.length) {
            generations = Arrays.copyOf(generations, 2 * index);
        }
        values.set(index, requireNonNull(value, "value"));
        generations[index] = handle.generation();
    }

    /**
     * Finds a value.
     *
     * @throws IllegalStateException if the handle is stale or was never added
     */
    public T get(Handle handle) {
        int index = handle.index();
        T value = index >= 0 && index < values.size() ? values.get(index) : null;
        if (value == null || generations[index] != handle.generation()) {
            throw new IllegalStateException(handle + " is stale: it was removed, or never added.");
        }
        return value;
    }

    /** Whether a value has an index now. */
    public boolean hasIndex(int index) {
        return index >= 0 && index < values.size() && values.get(index) != null;
    }

    /**
     * Finds the value that has an index now, for a library that can store only a number with its own objects.
     *
     * @throws IllegalStateException if there is none
     */
    public T atIndex(int index) {
        T value = index >= 0 && index < values.size() ? values.get(index) : null;
        if (value == null) {
            throw new IllegalStateException("Nothing has the index " + index + ".");
        }
        return value;
    }

    /** Finds a value as {@link #get} does, and removes it. */
    public T remove(Handle handle) {
        T value = get(handle);
        values.set(handle.index(), null);
        return value;
    }

    /** Visits every value, by index. */
    public void forEach(Consumer<? super T> action) {
        for (T value : values) {
            if (value != null) {
                action.accept(value);
            }
        }
    }
}
