package dev.detent.tick.api.snapshot;

import dev.detent.tick.api.state.ExternalState;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies all the objects that can be reached from a root. For one thread.
 *
 * <p><b>The problem.</b> A walk over a graph needs a hash look-up for each reference, which costs many times as much as
 * copying it. Rollback takes a copy in every frame.
 *
 * <p><b>The choice.</b> The objects that have been found stay in tables, by class, and a copy is a loop over each
 * table. Only a reference that differs from the last copy's is looked up. Objects that can no longer be reached stay in
 * the tables and are copied for nothing, until the tables are built again from the root.
 */
public final class ObjectTracker {
    private static final ObjectTable[] NO_TABLES = {};
    private static final int LEAST_GROWTH_TO_REBUILD = 1024;

    /** Frees what a shrinking graph has dropped. */
    private static final int MOST_CAPTURES_TO_REBUILD = 4096;

    private final Object root;
    private final CopyRules rules;
    private final Map<Class<?>, ObjectTable[]> tablesByClass = new IdentityHashMap<>();
    private final Map<ClassCopier, ObjectTable> tablesByCopier = new IdentityHashMap<>();
    private final List<ObjectTable> tables = new ArrayList<>();
    private final Deque<ObjectTable> unfinished = new ArrayDeque<>();
    private Set<Object> tracked = newSet(0);
    private int sizeToRebuild;
    private int capturesToRebuild;
    private boolean withBackends;

    public ObjectTracker(Object root, CopyRules rules) {
        this.root = root;
        this.rules = rules;
    }

    /**
     * Fills a copy, which is new or was last filled by this tracker.
     *
     * @param backends whether to include each {@link ExternalState#isBackend backend}
     * @throws IllegalStateException if an object cannot be copied; the copy is then of no use
     */
    public void capture(GraphCopy copy, boolean backends) {
        withBackends = backends;
        if (tracked.size() <= sizeToRebuild && capturesToRebuild-- > 0) {
            try {
                fill(copy);
                return;
            } catch (RuntimeException e) {
                // The object at fault may be one that the root no longer leads to.
                forgetObjects();
            }
        }
        rebuild(copy);
    }

    /** Makes the next copy start from the root again. */
    public void forgetObjects() {
        tables.forEach(ObjectTable::clear);
        unfinished.clear();
        tracked = newSet(Math.min(tracked.size(), sizeToRebuild));
        capturesToRebuild = 0;
    }

    /** Has an object copied from now on, unless it is kept as a reference. The holder is for errors. */
    public void track(@Nullable Object object, @Nullable Field holder) {
        if (object == null) {
            return;
        }
        ObjectTable[] own = tablesByClass.get(object.getClass());
        if (own == null) {
            own = addClass(object.getClass(), holder);
        }
        if (own.length > 0 && rules.includes(object) && tracked.add(object)) {
            for (ObjectTable table : own) {
                table.add(object, holder);
                enqueue(table);
            }
        }
    }

    boolean includesBackends() {
        return withBackends;
    }

    static IllegalStateException refusal(Class<?> type, @Nullable Field holder, String remedy) {
        String place = holder == null
                ? "the state"
                : "the field " + holder.getDeclaringClass().getName() + "." + holder.getName();
        return new IllegalStateException(
                "Cannot take a snapshot: " + place + " holds a " + type.getTypeName() + "; " + remedy + ".");
    }

    private void rebuild(GraphCopy copy) {
        forgetObjects();
        track(root, null);
        fill(copy);
        sizeToRebuild = tracked.size() + Math.max(LEAST_GROWTH_TO_REBUILD, tracked.size() / 2);
        capturesToRebuild = MOST_CAPTURES_TO_REBUILD;
    }

    private void fill(GraphCopy copy) {
        int largest = 0;
        for (int i = 0; i < tables.size(); i++) {
            ObjectTable table = tables.get(i);
            largest = Math.max(largest, table.count);
            TableCopy values = copyOf(table, copy);
            values.objects = table.objects;
            values.count = 0;
            values.partCount = 0;
            table.openPart = -1;
            if (table.count > 0) {
                enqueue(table);
            }
        }
        for (ObjectTable table = unfinished.poll(); table != null; table = unfinished.poll()) {
            table.queued = false;
            TableCopy values = copyOf(table, copy);
            int end = Math.min(table.count, values.count + TableSlices.length(table.count, largest));
            table.copier.capture(table, values, end, this);
            values.objects = table.objects;
            values.count = end;
            table.known = Math.max(table.known, end);
            if (end < table.count) {
                enqueue(table);
            }
        }
        for (int i = 0; i < copy.tables.size(); i++) {
            copy.tables.get(i).trim();
        }
    }

    private TableCopy copyOf(ObjectTable table, GraphCopy copy) {
        while (copy.tables.size() <= table.number) {
            copy.tables.add(new TableCopy(tables.get(copy.tables.size()).copier));
        }
        return copy.tables.get(table.number);
    }

    private void enqueue(ObjectTable table) {
        if (!table.queued) {
            table.queued = true;
            unfinished.add(table);
        }
    }

    private ObjectTable[] addClass(Class<?> type, @Nullable Field holder) {
        try {
            ObjectTable[] own = rules.copiersOf(type).stream()
                    .map(copier -> tablesByCopier.computeIfAbsent(copier, this::addTable))
                    .toList()
                    .toArray(NO_TABLES);
            tablesByClass.put(type, own);
            return own;
        } catch (NotCopyableException e) {
            throw refusal(type, holder, String.valueOf(e.getMessage()));
        }
    }

    private ObjectTable addTable(ClassCopier copier) {
        tables.add(new ObjectTable(copier, tables.size()));
        return tables.get(tables.size() - 1);
    }

    private static Set<Object> newSet(int expected) {
        return Collections.newSetFromMap(new IdentityHashMap<>(expected));
    }
}
