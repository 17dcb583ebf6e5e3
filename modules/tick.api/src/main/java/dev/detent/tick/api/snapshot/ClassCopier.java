package dev.detent.tick.api.snapshot;

/** Copies one part, such as the fields or the elements, of many objects of one class. */
public abstract sealed class ClassCopier permits FieldCopier, ContentCopier, ConstantElementFinder {
    /** The order in which the parts of objects are restored. */
    public enum Phase {
        FIELDS,
        SEQUENCES,
        /** A hash reads the fields of a key, and the lists in them. */
        HASHED,
        EXTERNAL,
        /** A comparator may read anything, such as a pose, or the score that a map holds for an element. */
        SORTED_MAPS,
        SORTED_SETS_AND_HEAPS
    }

    final Phase phase;

    ClassCopier(Phase phase) {
        this.phase = phase;
    }

    /** Adds the objects from {@code copy.count} up to {@code end} to a copy, and tracks those that they refer to. */
    abstract void capture(ObjectTable table, TableCopy copy, int end, ObjectTracker tracker);

    /** Restores a {@linkplain TableSlices slice} of the objects. */
    abstract void restore(TableCopy copy, int from, int to);
}
