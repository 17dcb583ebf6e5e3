package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Fills the sets, maps and heaps of a load once their keys have their fields. A key may hold another such container, so
 * they are filled innermost first, and again until each finds all its keys.
 */
final class KeyedContainers {
    private static final int MAX_ROUNDS = 8;

    private final ObjectLoader loader;
    private final List<Waiting> waiting = new ArrayList<>();

    private record Waiting(SavedObject object, List<@Nullable Object> values) {}

    KeyedContainers(ObjectLoader loader) {
        this.loader = loader;
    }

    void add(SavedObject object, List<@Nullable Object> values) {
        waiting.add(new Waiting(object, values));
    }

    void fillAll() {
        Collections.reverse(waiting);
        List<Waiting> wrong = List.copyOf(waiting);
        for (int round = 0; !wrong.isEmpty(); round++) {
            if (round == MAX_ROUNDS) {
                SavedObject object = wrong.get(0).object();
                object.codec.fill(
                        object, requireNonNull(object.value), wrong.get(0).values());
                throw object.error(
                        "a " + object.codec.kind + " cannot hold its saved keys, since some of them are equal");
            }
            wrong.forEach(each -> loader.fillEarly(each.object(), each.values()));
            wrong = waiting.stream().filter(each -> !hasAllKeys(each)).toList();
        }
        waiting.clear();
    }

    private boolean hasAllKeys(Waiting each) {
        Object container = requireNonNull(each.object().value);
        List<@Nullable Object> keys = each.object().codec.keys(each.object(), each.values());
        Collection<?> held = container instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) container;
        if (held.size() != keys.size()) {
            return false;
        }
        if (container instanceof PriorityQueue) {
            return true;
        }
        loader.work.spendOnKeys(container, keys);
        return held.containsAll(keys);
    }
}
