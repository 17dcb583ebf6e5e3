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

    /** Writes the values back into the objects that they came from. It can be done any number of times. */
    public void restore() {
        for (int phase = 0; phase < PHASES.size(); phase++) {
            for (int i = 0; i < tables.size(); i++) {
                TableCopy table = tables.get(i);
                if (table.count > 0 && table.copier.phase == PHASES.get(phase)) {
                    table.copier.restore(table);
                }
            }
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
}
