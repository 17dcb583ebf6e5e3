package dev.detent.tick.api.snapshot;

import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Map;

/** Tracks the elements of collections from {@code List.of} and the like, which never change and need no copy. */
final class ConstantElementFinder extends ClassCopier {
    ConstantElementFinder() {
        super(Phase.FIELDS);
    }

    @Override
    void capture(ObjectTable table, TableCopy copy, int end, ObjectTracker tracker) {
        for (int i = Math.max(table.known, copy.count); i < end; i++) {
            Field holder = table.holders[i];
            if (table.objects[i] instanceof Map<?, ?> map) {
                map.forEach((key, value) -> {
                    tracker.track(key, holder);
                    tracker.track(value, holder);
                });
            } else {
                ((Collection<?>) table.objects[i]).forEach(element -> tracker.track(element, holder));
            }
        }
    }

    @Override
    void restore(TableCopy copy, int from, int to) {}
}
