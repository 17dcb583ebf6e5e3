package dev.detent.tick.api.snapshot;

/** Copies one part, such as the fields or the elements, of many objects of one class. */
public abstract sealed class ClassCopier permits FieldCopier, ContentCopier, ConstantElementFinder {
    /** The order in which the parts of objects are restored. */
    public enum Phase {
        FIELDS,
        SEQUENCES,
        /** A hash or a comparison reads the fields of a key, and the lists in them. */
        KEYED_COLLECTIONS,
        EXTERNAL
    }

    final Phase phase;

    ClassCopier(Phase phase) {
        this.phase = phase;
    }

    /** Adds the objects from {@code copy.count} up to {@code end} to a copy, and tracks those that they refer to. */
    abstract void capture(ObjectTable table, TableCopy copy, int end, ObjectTracker tracker);

    abstract void restore(TableCopy copy);
}
