package dev.detent.tick.api.snapshot;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values that the objects of one {@link ObjectTable} had at one moment. */
final class TableCopy {
    final ClassCopier copier;
    Object[] objects = {};
    int count;

    /** The primitive fields of all the objects, one after another. */
    byte[] primitives = {};

    /** Their other values. What an element holds is up to the copier, and it may be shared with other copies. */
    @Nullable
    Object[] parts = {};

    int partCount;
    private int filledParts;

    /** Set during a restore if an object could not be filled, as when its comparator throws. */
    @Nullable
    RuntimeException failure;

    TableCopy(ClassCopier copier) {
        this.copier = copier;
    }

    void requireParts(int needed) {
        if (parts.length < needed) {
            parts = Arrays.copyOf(parts, needed + needed / 2);
        }
        partCount = needed;
    }

    /** Lets go of what an earlier, larger copy has left behind. */
    void trim() {
        if (partCount < filledParts) {
            Arrays.fill(parts, partCount, filledParts, null);
        }
        filledParts = partCount;
    }
}
