package dev.detent.plugin.physics.physx.body;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes one value for all users of a key, and frees it when the last of them releases it. */
final class RefCountedCache<K, V> {
    private final Map<K, CountedValue<V>> entries = new HashMap<>();
    private final Function<K, V> create;
    private final Consumer<V> free;

    private static final class CountedValue<V> {
        final V value;
        int users;

        CountedValue(V value) {
            this.value = value;
        }
    }

    RefCountedCache(Function<K, V> create, Consumer<V> free) {
        this.create = create;
        this.free = free;
    }

    V acquire(K key) {
        CountedValue<V> entry = entries.computeIfAbsent(key, absent -> new CountedValue<>(create.apply(absent)));
        entry.users++;
        return entry.value;
    }

    void release(K key) {
        CountedValue<V> entry = requireNonNull(entries.get(key));
        if (--entry.users == 0) {
            entries.remove(key);
            free.accept(entry.value);
        }
    }

    /** The value of a key that has been acquired. */
    V get(K key) {
        return requireNonNull(entries.get(key)).value;
    }

    void forEach(Consumer<V> action) {
        entries.values().forEach(entry -> action.accept(entry.value));
    }
}
