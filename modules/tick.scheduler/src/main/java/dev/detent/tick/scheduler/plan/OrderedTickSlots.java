package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickGroup;
import dev.detent.tick.scheduler.call.PerClassTickLoop;
import dev.detent.tick.scheduler.call.TickCallList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The functions of a batch, oldest first. That order follows from the functions alone, and is roughly their order in
 * memory.
 *
 * <p>A removed function leaves a hole, and an added one is appended, so that the positions held by a running frame stay
 * valid. {@link #tidy} restores the order at a frame's start, and closes the holes once they are a quarter of the
 * slots.
 */
abstract class OrderedTickSlots extends TickCallList {
    private static final int HOLE_SHARE = 4;

    /** Parallel to the functions. A hole keeps its serial, so that a search needs no special case for it. */
    private long[] serials = new long[1];

    private int slots;
    private int holes;

    /** How many leading slots are in order. */
    private int ordered;

    private int expected;
    private long oldest;

    OrderedTickSlots(PerClassTickLoop loop, TickGroup group, int barrier, @Nullable TickAccess access) {
        super(loop, group, barrier, access);
    }

    /** Called when a function has been given a slot, or another one. */
    abstract void slotAssigned(TickEntry entry);

    final int slots() {
        return slots;
    }

    final int functionCount() {
        return slots - holes;
    }

    /** The serial of its oldest function, as of the frame's start. */
    final long oldest() {
        return oldest;
    }

    final boolean isInOrder() {
        return ordered == slots;
    }

    /** Announces a function that will be appended, so that the arrays need to grow only once. */
    final void expectOneMore() {
        expected++;
    }

    final void append(TickEntry entry) {
        if (slots == functions.length) {
            resize(Math.max(expected, slots + slots / 4 + 2));
        }
        if (slots == 0) {
            oldest = entry.serial;
        }
        if (ordered == slots && (slots == 0 || serials[slots - 1] < entry.serial)) {
            ordered++;
        }
        put(entry, slots++);
    }

    final void free(int slot) {
        functions[slot] = null;
        handles[slot] = null;
        if (actors != null) {
            actors[slot] = null;
        }
        holes++;
    }

    /** Call it while no frame runs, on a batch that has functions. The list is working space, and is left empty. */
    final void tidy(List<TickEntry> strays) {
        if (!isInOrder()) {
            takeStrays(strays);
            mergeFromEnd(strays);
            strays.clear();
        }
        if (holes * (long) HOLE_SHARE > slots) {
            closeHoles();
        }
        int first = 0;
        while (handles[first] == null) {
            first++;
        }
        oldest = serials[first];
    }

    /** Takes out the functions that are out of order, and lists those that no hole suits, oldest first. */
    private void takeStrays(List<TickEntry> strays) {
        for (int slot = ordered; slot < slots; slot++) {
            if (handles[slot] instanceof TickEntry entry) {
                free(slot);
                if (!fillHole(entry)) {
                    strays.add(entry);
                }
            }
        }
        holes -= slots - ordered;
        slots = ordered;
        TickEntry.sortOldestFirst(strays);
    }

    /** A function that was disabled for a short time finds its old slot. */
    private boolean fillHole(TickEntry entry) {
        int found = Arrays.binarySearch(serials, 0, ordered, entry.serial);
        int slot = found >= 0 ? found : ~found;
        if (slot == ordered || handles[slot] != null) {
            slot--;
        }
        if (slot < 0 || handles[slot] != null) {
            return false;
        }
        holes--;
        put(entry, slot);
        return true;
    }

    private void mergeFromEnd(List<TickEntry> strays) {
        int end = slots;
        for (int i = strays.size() - 1; i >= 0; i--) {
            int start = ~Arrays.binarySearch(serials, 0, end, strays.get(i).serial);
            move(start, start + i + 1, end - start);
            put(strays.get(i), start + i);
            end = start;
        }
        slots += strays.size();
        ordered = slots;
        renumberFrom(end);
    }

    private void closeHoles() {
        int kept = 0;
        int runStart = 0;
        for (int slot = 0; slot <= slots; slot++) {
            if (slot == slots || handles[slot] == null) {
                move(runStart, kept, slot - runStart);
                kept += slot - runStart;
                runStart = slot + 1;
            }
        }
        Arrays.fill(functions, kept, slots, null);
        Arrays.fill(handles, kept, slots, null);
        if (actors != null) {
            Arrays.fill(actors, kept, slots, null);
        }
        slots = kept;
        ordered = kept;
        holes = 0;
        renumberFrom(0);
        if (actors == null && requireNonNull(handles[0]).source().ownActor() != null) {
            listActors();
        }
        if (kept < functions.length / 4) {
            resize(2 * kept);
        }
    }

    /**
     * Copies whole ranges: storing single elements would load each object for a type check, and pay a write barrier.
     */
    private void move(int from, int to, int count) {
        if (count == 0 || from == to) {
            return;
        }
        System.arraycopy(functions, from, functions, to, count);
        System.arraycopy(handles, from, handles, to, count);
        System.arraycopy(serials, from, serials, to, count);
        if (actors != null) {
            System.arraycopy(actors, from, actors, to, count);
        }
    }

    /** A loop of its own, in which the entries' cache misses overlap. */
    private void renumberFrom(int first) {
        for (int slot = first; slot < slots; slot++) {
            if (handles[slot] instanceof TickEntry entry) {
                entry.slot = slot;
                slotAssigned(entry);
            }
        }
    }

    /** Once many functions have come and gone, the rest lie far apart in memory, and prefetching pays. */
    private void listActors() {
        @Nullable Object[] listed = new Object[functions.length];
        for (int slot = 0; slot < slots; slot++) {
            listed[slot] = requireNonNull(handles[slot]).source().ownActor();
        }
        actors = listed;
    }

    private void put(TickEntry entry, int slot) {
        functions[slot] = entry.function;
        handles[slot] = entry;
        serials[slot] = entry.serial;
        if (actors != null) {
            actors[slot] = entry.source().ownActor();
        }
        entry.slot = slot;
        slotAssigned(entry);
    }

    private void resize(int capacity) {
        functions = Arrays.copyOf(functions, capacity);
        handles = Arrays.copyOf(handles, capacity);
        serials = Arrays.copyOf(serials, capacity);
        actors = actors == null ? null : Arrays.copyOf(actors, capacity);
    }
}
