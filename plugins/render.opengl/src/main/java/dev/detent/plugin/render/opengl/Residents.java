package dev.detent.plugin.render.opengl;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The GPU's copies of immutable data, each kept until a frame goes by without it. */
final class Residents<K, V> {
    private final Function<K, V> upload;
    private final Consumer<V> free;
    private final Map<K, V> copies = new IdentityHashMap<>();
    private final Set<K> used = Collections.newSetFromMap(new IdentityHashMap<>());

    Residents(Function<K, V> upload, Consumer<V> free) {
        this.upload = upload;
        this.free = free;
    }

    V use(K original) {
        used.add(original);
        return copies.computeIfAbsent(original, upload);
    }

    /** Frees the copies that were not used since the last sweep. */
    void sweep() {
        copies.forEach((original, copy) -> {
            if (!used.contains(original)) {
                free.accept(copy);
            }
        });
        copies.keySet().retainAll(used);
        used.clear();
    }
}
