package dev.detent.tick.api.snapshot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The values of a graph of objects at one moment, as an {@link ObjectTracker} has captured them. */
public final class GraphCopy {
    private static final List<ClassCopier.Phase> PHASES = List.of(ClassCopier.Phase.values());

    /** By the number of the table. */
    final List<TableCopy> tables = new ArrayList<>();

    /**
     * Writes the values back into the objects that they came from. It can be done any number of times.
     *
     * @throws IllegalStateException if an object could not be filled; all the others have been
     */
    public void restore() {
        for (int phase = 0; phase < PHASES.size(); phase++) {
            restore(PHASES.get(phase));
        }
        RuntimeException failure = null;
        for (int i = 0; i < tables.size(); i++) {
            TableCopy table = tables.get(i);
            // A game's subclass of a collection may have counted something as it was filled.
            if (table.count > 0
                    && table.copier instanceof FieldCopier
                    && StandardCopiers.isCollectionOrMap(table.objects[0].getClass())) {
                table.copier.restore(table, 0, table.count);
            }
            failure = failure != null ? failure : table.failure;
            table.failure = null;
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Visits the copied objects whose class passes a test, roughly those that lie deepest first. */
    public void forEachOfClass(Predicate<Class<?>> wanted, Consumer<Object> action) {
        for (int i = tables.size() - 1; i >= 0; i--) {
            TableCopy table = tables.get(i);
            if (table.count > 0 && table.copier instanceof FieldCopier && wanted.test(table.objects[0].getClass())) {
                for (int index = table.count - 1; index >= 0; index--) {
                    action.accept(table.objects[index]);
                }
            }
        }
    }

    private void restore(ClassCopier.Phase phase) {
        int largest = 0;
        for (int i = 0; phase == ClassCopier.Phase.FIELDS && i < tables.size(); i++) {
            largest = Math.max(largest, tables.get(i).count);
        }
        for (int slice = 0; slice < TableSlices.count(largest); slice++) {
            for (int i = 0; i < tables.size(); i++) {
                TableCopy table = tables.get(i);
                if (table.copier.phase == phase) {
                    int length = TableSlices.length(table.count, largest);
                    int from = slice * length;
                    if (from < table.count) {
                        table.copier.restore(table, from, Math.min(table.count, from + length));
                    }
                }
            }
        }
    }
}
