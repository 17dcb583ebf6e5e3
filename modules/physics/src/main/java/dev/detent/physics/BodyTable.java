package dev.detent.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a backend's object for each body, and checks generations, so that a stale id throws instead of reaching freed
 * memory or another body. For one thread at a time.
 */
public final class BodyTable<T> {
    private final List<@Nullable Entry<T>> entries = new ArrayList<>();

    /** Makes an empty table. */
    public BodyTable() {}

    /**
     * Adds a body.
     *
     * @throws IllegalStateException if another has its index
     */
    public void put(BodyId id, T value) {
        while (entries.size() <= id.index()) {
            entries.add(null);
        }
        if (entries.get(id.index()) != null) {
            throw new IllegalStateException("Another body has the index of " + id + ".");
        }
        entries.set(id.index(), new Entry<>(id.generation(), value));
    }

    /**
     * Finds a body.
     *
     * @throws IllegalStateException if the id is stale or was never added
     */
    public T get(BodyId id) {
        Entry<T> entry = id.index() >= 0 && id.index() < entries.size() ? entries.get(id.index()) : null;
        if (entry == null || entry.generation() != id.generation()) {
            throw new IllegalStateException(id + " is stale: that body was removed, or never added.");
        }
        return entry.value();
    }

    /** Finds a body as {@link #get} does, and removes it. */
    public T remove(BodyId id) {
        T value = get(id);
        entries.set(id.index(), null);
        return value;
    }

    /** Visits every body, by index. */
    public void forEach(Consumer<? super T> action) {
        for (Entry<T> entry : entries) {
            if (entry != null) {
                action.accept(entry.value());
            }
        }
    }

    private record Entry<T>(int generation, T value) {}
}
