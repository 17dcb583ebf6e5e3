package dev.detent.tick.api.snapshot;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Copies content that cannot be reached as fields, such as a collection's elements, one object at a time. */
public abstract non-sealed class ContentCopier extends ClassCopier {
    protected ContentCopier(Phase phase) {
        super(phase);
    }

    /**
     * Copies an object's content, and tracks the objects in it.
     *
     * @param latest what this returned for the same object the last time; return it if that content is unchanged
     * @param spare what it returned for some object, for the copy that is now being overwritten
     * @param holder to pass to the tracker
     */
    protected abstract @Nullable Object capture(
            Object object,
            @Nullable Object latest,
            @Nullable Object spare,
            ObjectTracker tracker,
            @Nullable Field holder);

    /** It is not called if the captured content is null. */
    protected abstract void restore(Object object, Object content);

    @Override
    final void capture(ObjectTable table, TableCopy copy, int end, ObjectTracker tracker) {
        table.requireParts(end);
        copy.requireParts(end);
        for (int i = copy.count; i < end; i++) {
            Object content = capture(table.objects[i], table.latest[i], copy.parts[i], tracker, table.holders[i]);
            // Most are unchanged, and a store would pay for the collector's write barrier.
            if (table.latest[i] != content) {
                table.latest[i] = content;
            }
            if (copy.parts[i] != content) {
                copy.parts[i] = content;
            }
        }
    }

    @Override
    final void restore(TableCopy copy, int from, int to) {
        for (int i = from; i < to; i++) {
            Object content = copy.parts[i];
            if (content != null) {
                try {
                    restore(copy.objects[i], content);
                } catch (RuntimeException e) {
                    copy.failure = new IllegalStateException(
                            "A " + copy.objects[i].getClass().getTypeName() + " could not be restored: " + e, e);
                }
            }
        }
    }
}
