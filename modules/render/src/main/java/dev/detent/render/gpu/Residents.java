package dev.detent.render.gpu;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A cache of a renderer's copies of meshes, images, materials or batches. Each copy is keyed by the identity of its
 * original, and is freed after a frame that does not use it. A frame that uploads nothing allocates nothing. For one
 * thread.
 *
 * @param <K> the original
 * @param <V> the copy
 */
public final class Residents<K, V> {
    private final Function<K, V> upload;
    private final Consumer<V> free;
    private final IdentityHashMap<K, ResidentCopy<K, V>> byOriginal = new IdentityHashMap<>();
    private final List<ResidentCopy<K, V>> all = new ArrayList<>();

    private static final class ResidentCopy<K, V> {
        final K original;
        final V copy;
        boolean used;

        ResidentCopy(K original, V copy) {
            this.original = original;
            this.copy = copy;
        }
    }

    /** Takes the functions that create a copy and free one. */
    public Residents(Function<K, V> upload, Consumer<V> free) {
        this.upload = upload;
        this.free = free;
    }

    /** Returns the copy of an original, creating it if needed, and keeps it through the next {@link #sweep}. */
    public V use(K original) {
        ResidentCopy<K, V> resident = byOriginal.get(original);
        if (resident == null) {
            resident = new ResidentCopy<>(original, upload.apply(original));
            byOriginal.put(original, resident);
            all.add(resident);
        }
        resident.used = true;
        return resident.copy;
    }

    /** Frees the copies that were not used since the last sweep. */
    public void sweep() {
        for (int i = all.size() - 1; i >= 0; i--) {
            ResidentCopy<K, V> resident = all.get(i);
            if (resident.used) {
                resident.used = false;
            } else {
                Collections.swap(all, i, all.size() - 1);
                all.remove(all.size() - 1);
                byOriginal.remove(resident.original);
                free.accept(resident.copy);
            }
        }
    }

    /** Frees every copy. */
    public void clear() {
        all.forEach(resident -> resident.used = false);
        sweep();
    }

    /** The number of copies. */
    public int size() {
        return all.size();
    }
}
