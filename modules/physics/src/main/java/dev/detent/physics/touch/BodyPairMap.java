package dev.detent.physics.touch;

import dev.detent.tick.api.state.Rewound;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Maps pairs of bodies, named in either order, to values, and lists the pairs of one body. For one thread at a time.
 *
 * @param <B> a body, which must not override {@code equals}
 */
@Rewound
public class BodyPairMap<B, V> {
    private final Map<B, Map<B, V>> byBody = new IdentityHashMap<>();

    /** The value of a pair, or null if it has none. */
    public @Nullable V get(B one, B other) {
        return pairsOf(one).get(other);
    }

    /** The values of a body's pairs by the other body, oldest first. The caller must not change the map. */
    public Map<B, V> pairsOf(B body) {
        return byBody.getOrDefault(body, Map.of());
    }

    /** Adds a pair. */
    public void put(B one, B other, V value) {
        mutablePairsOf(one).put(other, value);
        mutablePairsOf(other).put(one, value);
    }

    /** Removes a pair, if it is there. */
    public void remove(B one, B other) {
        mutablePairsOf(one).remove(other);
        mutablePairsOf(other).remove(one);
    }

    /** Removes all of a body's pairs, and returns their values. */
    public Collection<V> removeBody(B body) {
        Map<B, V> pairs = pairsOf(body);
        byBody.remove(body);
        pairs.forEach((other, value) -> mutablePairsOf(other).remove(body));
        return pairs.values();
    }

    /** Removes every pair. */
    public void clear() {
        byBody.clear();
    }

    private Map<B, V> mutablePairsOf(B body) {
        return byBody.computeIfAbsent(body, key -> new LinkedHashMap<>(4));
    }
}
