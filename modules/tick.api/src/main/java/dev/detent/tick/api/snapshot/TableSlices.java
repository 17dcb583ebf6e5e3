package dev.detent.tick.api.snapshot;

/**
 * Cuts all tables into the same number of slices, which are copied in turns. The objects of one actor lie together in
 * memory, and at about the same place in their tables, so the first table brings the others' into the cache.
 */
final class TableSlices {
    private static final int MOST_OBJECTS = 512;

    private TableSlices() {}

    /** {@code largest} is the number of objects in the largest table. */
    static int count(int largest) {
        return largest / MOST_OBJECTS + 1;
    }

    /** The length of a table's slices, which hold whole parts. */
    static int length(int objects, int largest) {
        return (objects / count(largest) / FieldCopier.OBJECTS_PER_PART + 1) * FieldCopier.OBJECTS_PER_PART;
    }
}
