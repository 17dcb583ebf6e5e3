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
                throw object.error("the " + object.codec.kind
                        + " cannot hold its saved keys, since some of them are equal in this build;"
                        + " keep the fields, and the equals, hashCode or order, that told them apart");
            }
            wrong.forEach(each -> loader.fillEarly(each.object(), each.values()));
            wrong = waiting.stream().filter(each -> !hasAllKeys(each)).toList();
        }
        waiting.clear();
    }

    private boolean hasAllKeys(Waiting each) {
        Object container = requireNonNull(each.object().value);
        // The items of a game's own collection follow its fields.
        List<@Nullable Object> items = each.values()
                .subList(
                        each.values().size() - each.object().items().size(),
                        each.values().size());
        List<@Nullable Object> keys = CollectionCodec.keysOf(container, items);
        Collection<?> held = container instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) container;
        if (held.size() != keys.size() && held.size() != distinctKeys(each.object(), container, items)) {
            return false;
        }
        if (container instanceof PriorityQueue) {
            return true;
        }
        loader.work.spendOnKeys(container, keys);
        return held.containsAll(keys);
    }

    /** -1 if the keys cannot be hashed yet. */
    private static int distinctKeys(SavedObject object, Object container, List<@Nullable Object> items) {
        try {
            return CollectionCodec.keysOf(container, CollectionCodec.distinctItems(object, container, items))
                    .size();
        } catch (WorkBudget.SpentException e) {
            throw e;
        } catch (RuntimeException tooEarly) {
            return -1;
        }
    }
}
