package dev.detent.tick.api.snapshot;

import java.lang.reflect.Field;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tracked objects that one copier copies, in the order in which they were found. */
final class ObjectTable {
    private static final Object[] NONE = {};

    final ClassCopier copier;

    /** Its place among the tracker's tables. */
    final int number;

    /** It is only appended to, so copies share it. */
    Object[] objects = NONE;

    /** The field that first led to each object, for errors. */
    @Nullable
    Field[] holders = {};

    int count;

    /** How many of the objects have been copied at least once. */
    int known;

    /** The {@link TableCopy#parts} that were captured last. Whatever those refer to is tracked. */
    @Nullable
    Object[] latest = NONE;

    /** The part that this capture has made, and may still change; otherwise -1. */
    int openPart = -1;

    boolean queued;

    ObjectTable(ClassCopier copier, int number) {
        this.copier = copier;
        this.number = number;
    }

    void add(Object object, @Nullable Field holder) {
        if (count == objects.length) {
            objects = Arrays.copyOf(objects, count + count / 2 + 2);
            holders = Arrays.copyOf(holders, objects.length);
        }
        holders[count] = holder;
        objects[count++] = object;
    }

    void requireParts(int parts) {
        if (latest.length < parts) {
            latest = Arrays.copyOf(latest, parts + parts / 2);
        }
    }

    void clear() {
        objects = NONE;
        holders = new Field[0];
        latest = NONE;
        count = 0;
        known = 0;
        queued = false;
    }
}
