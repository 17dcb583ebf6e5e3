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

    /** Calls the first so many slots with one delta. */
    protected final void callAll(int slots, long delta) {
        listed = false;
        count = slots;
        this.delta = delta;
    }

    /** Starts an empty list of calls. */
    protected final void startList() {
        listed = true;
        count = 0;
    }

    /** Adds a call to the list, and returns its position. */
    protected final int list(int slot, long delta, long missed) {
        if (count == listedSlots.length) {
            int capacity = Math.max(4, 2 * count);
            listedSlots = Arrays.copyOf(listedSlots, capacity);
            listedDeltas = Arrays.copyOf(listedDeltas, capacity);
            listedMissed = Arrays.copyOf(listedMissed, capacity);
        }
        listedSlots[count] = slot;
        listedDeltas[count] = delta;
        listedMissed[count] = missed;
        return count++;
    }

    /** The position of a slot in this run, or -1. A listed one is confirmed from what {@link #list} once returned. */
    protected final int positionOf(int slot, int listedAt) {
        if (!listed) {
            return slot;
        }
        return listedAt < count && listedSlots[listedAt] == slot ? listedAt : -1;
    }

    final TickHandle handleAt(int position) {
        return requireNonNull(handles[listed ? listedSlots[position] : position]);
    }
}
