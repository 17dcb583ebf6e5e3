package dev.detent.tick.scheduler.call;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A run of calls to functions of one class. Either every slot is called with one delta, or a list says which slots are
 * called and with what. The hot loop reads the functions themselves; the handles are for {@code self()} and errors.
 */
public class Calls {
    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};

    /** Null where a call is cancelled or a slot is free. */
    protected @Nullable TickFunction[] functions = new TickFunction[1];

    /** Parallel to the functions. A cancelled call keeps its handle until the frame ends. */
    protected @Nullable TickHandle[] handles = new TickHandle[1];

    /** The context class loader for these calls, if their class is an outside plugin's. */
    protected @Nullable ClassLoader contextLoader;

    final ClassLoop loop;
    final TickGroup group;
    final int barrier;

    boolean listed;
    int count;
    long delta;
    int[] listedSlots = NO_INTS;
    long[] listedDeltas = NO_LONGS;
    long[] listedMissed = NO_LONGS;
    long serial;

    /** How many positions of this run the game thread has finished. */
    int reached;

    /** The position of each listed slot, among stale values. Few frames need it, so it is filled on demand. */
    private int[] positionsBySlot = NO_INTS;

    private boolean positionsFilled;
    private @Nullable String firstOwner;
    private boolean mixedOwners;

    /** The calls report {@code group}, and end at the barrier with the ordinal {@code barrier}. */
    protected Calls(ClassLoop loop, TickGroup group, int barrier) {
        this.loop = loop;
        this.group = group;
        this.barrier = barrier;
    }

    /** The number of positions in this frame's run, cancelled ones included. */
    public final int count() {
        return count;
    }

    /** Numbers this run, in an order that timing does not affect. Deferred changes are applied in that order. */
    public final void setSerial(long serial) {
        this.serial = serial;
    }

    /** Takes the owner of each function that is added, so that a profiler need not look at them in every frame. */
    protected final void noteOwner(String owner) {
        if (firstOwner == null) {
            firstOwner = owner;
        } else if (!firstOwner.equals(owner)) {
            mixedOwners = true;
        }
    }

    /** Calls the first so many slots with one delta. */
    protected final void callAll(int slots, long delta) {
        listed = false;
        reached = 0;
        count = slots;
        this.delta = delta;
    }

    /** Starts an empty list of calls. */
    protected final void startList() {
        listed = true;
        reached = 0;
        positionsFilled = false;
        count = 0;
    }

    /** Adds a call to the list. */
    protected final void list(int slot, long delta, long missed) {
        if (count == listedSlots.length) {
            int capacity = Math.max(4, 2 * count);
            listedSlots = Arrays.copyOf(listedSlots, capacity);
            listedDeltas = Arrays.copyOf(listedDeltas, capacity);
            listedMissed = Arrays.copyOf(listedMissed, capacity);
        }
        listedSlots[count] = slot;
        listedDeltas[count] = delta;
        listedMissed[count++] = missed;
    }

    /** The position of a slot in this run, whose list is complete, or -1. */
    protected final int positionOf(int slot) {
        if (!listed) {
            return slot;
        }
        if (!positionsFilled) {
            positionsFilled = true;
            positionsBySlot = positionsBySlot.length < functions.length ? new int[functions.length] : positionsBySlot;
            for (int position = 0; position < count; position++) {
                positionsBySlot[listedSlots[position]] = position;
            }
        }
        int position = positionsBySlot[slot];
        return position < count && listedSlots[position] == slot ? position : -1;
    }

    final TickHandle handleAt(int position) {
        return requireNonNull(handles[slotAt(position)]);
    }

    /** Like {@link #handleAt}, for a thread that races with the caller and may have another run's position. */
    final @Nullable TickHandle peekHandle(int position) {
        int[] slots = listedSlots;
        @Nullable TickHandle[] all = handles;
        int slot = !listed ? position : position < slots.length ? slots[position] : all.length;
        return slot < all.length ? all[slot] : null;
    }

    final @Nullable TickFunction functionAt(int position) {
        return functions[slotAt(position)];
    }

    /** The first position after one, and up to a limit, whose function has another owner. */
    final int endOfOwner(int first, int limit) {
        if (!mixedOwners) {
            return limit;
        }
        String owner = handleAt(first).owner();
        int end = first + 1;
        while (end < limit && (functionAt(end) == null || handleAt(end).owner().equals(owner))) {
            end++;
        }
        return end;
    }

    private int slotAt(int position) {
        return listed ? listedSlots[position] : position;
    }
}
