package dev.detent.state.save;

import dev.detent.state.save.file.ObjectRef;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Settles which entry of a map or a set stays, where the game's declarations have made two keys one. The key that was
 * not replaced stays, or else the first.
 */
final class MergedKeys {
    /** How far within a key, such as a record, a replaced constant is looked for. */
    private static final int MAX_DEPTH = 3;

    private MergedKeys() {}

    /** {@code items} are the values of the object's saved items. Keys that are equal for other reasons all stay. */
    static List<@Nullable Object> without(SavedObject object, List<@Nullable Object> items, boolean isMap) {
        CodeChanges changes = object.loader.codecs.classes.changes;
        if (changes.constants().isEmpty() && changes.replacedConstants().isEmpty()) {
            return items;
        }
        int stride = isMap ? 2 : 1;
        Map<@Nullable Object, Integer> kept =
                object.value instanceof IdentityHashMap ? new IdentityHashMap<>() : new HashMap<>();
        object.loader.work.spendOnKeys(kept, isMap ? CollectionCodec.everyOther(items) : items);
        BitSet dropped = new BitSet();
        for (int i = 0; i < items.size(); i += stride) {
            Integer earlier = kept.putIfAbsent(items.get(i), i);
            if (earlier != null && isReplaced(object.loader, object.items().get(i), MAX_DEPTH)) {
                dropped.set(i, i + stride);
            } else if (earlier != null
                    && isReplaced(object.loader, object.items().get(earlier), MAX_DEPTH)) {
                dropped.set(earlier, earlier + stride);
                kept.put(items.get(i), i);
            }
        }
        List<@Nullable Object> rest = new ArrayList<>();
        for (int i = dropped.nextClearBit(0); i < items.size(); i = dropped.nextClearBit(i + 1)) {
            rest.add(items.get(i));
        }
        return rest;
    }

    private static boolean isReplaced(ObjectLoader loader, @Nullable Object saved, int depth) {
        loader.work.take(1);
        if (!(saved instanceof ObjectRef ref)) {
            return false;
        }
        SavedObject key = loader.entry(ref);
        if (key.replaced || depth == 0) {
            return key.replaced;
        }
        return key.items().stream().anyMatch(item -> isReplaced(loader, item, depth - 1))
                || IntStream.range(0, key.fields().size())
                        .anyMatch(i -> isReplaced(loader, key.fields().valueAt(i), depth - 1));
    }
}
