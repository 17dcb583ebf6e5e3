package dev.detent.tick.scheduler.call;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.api.state.Rewound;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The calls that one frame makes to the functions of one batch, which are all of one class.
 *
 * <p>A <i>slot</i> is an index into the arrays of functions, and a <i>position</i> is an index into this frame's calls.
 * Either every slot is called with the same delta, and the two are equal; or a list gives the slot and the delta of
 * each position. The hot loop reads only the functions. The handles are for {@code self()} and for errors.
 */
@Rewound
public class TickCallList {
    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};

    /** Null where a call is cancelled or a slot is free. */
    protected @Nullable TickFunction[] functions = new TickFunction[1];

    /** Parallel to the functions. A cancelled call keeps its handle until the frame ends. */
    protected @Nullable CalledFunction[] handles = new CalledFunction[1];

    /** The context class loader for these calls, if their class is an outside plugin's. */
    protected @Nullable ClassLoader contextLoader;

    /** Parallel to the functions, if they belong to actors and lie scattered in memory; see {@link #prefetch}. */
    protected @Nullable Object @Nullable [] actors;

    protected final PerClassTickLoop loop;

    final TickGroup group;
    final int barrier;
    final @Nullable TickAccess access;

    transient boolean listed;
    transient int count;
    transient long delta;
    transient int[] listedSlots = NO_INTS;
    transient long[] listedDeltas = NO_LONGS;
    transient long[] listedMissed = NO_LONGS;
    transient long serial;

    /** How many of this frame's positions the game thread has finished. */
    transient int finishedPositions;

    /** The position of each listed slot; other elements are stale. Few frames need it, so it is filled on demand. */
    private transient int[] positionsBySlot = NO_INTS;

    private transient boolean positionsFilled;
    private @Nullable String firstOwner;
    private boolean mixedOwners;

    /**
     * Functions see {@code group} as their group, and end at the barrier of the group with the ordinal {@code barrier}.
     */
    protected TickCallList(PerClassTickLoop loop, TickGroup group, int barrier, @Nullable TickAccess access) {
        this.access = access;
        this.loop = loop;
        this.group = group;
        this.barrier = barrier;
    }

    /** The number of calls in this frame, cancelled ones included. */
    public final int count() {
        return count;
    }

    /** Whether its functions may stage moves. */
    public final boolean movesActors() {
        return access != null && access.isMovingOwnActor();
    }

    /** Numbers this list in an order that timing does not affect. Deferred changes are applied in that order. */
    public final void setSerial(long serial) {
        this.serial = serial;
    }

    /** Notes the owner of a function that is added, so that a profiler need not compare owners in every frame. */
    protected final void noteOwner(String owner) {
        if (firstOwner == null) {
            firstOwner = owner;
        } else if (!firstOwner.equals(owner)) {
            mixedOwners = true;
        }
    }

    /** Makes this frame call the first {@code slots} slots, all with the same delta. */
    protected final void callAll(int slots, long delta) {
        listed = false;
        finishedPositions = 0;
        count = slots;
        this.delta = delta;
    }

    /** Starts an empty list of calls. */
    protected final void startList() {
        listed = true;
        finishedPositions = 0;
        positionsFilled = false;
        count = 0;
    }

    protected final void addCall(int slot, long delta, long missed) {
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

    /** The position of a slot among this frame's calls, or -1. The list must be complete. */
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

    /**
     * Loads the functions and the actors of some positions into the processor's cache. A call that moves its actor
     * waits for one cache miss after another, while a loop as short as this one overlaps dozens.
     *
     * @return a number to store, so that the JIT compiler keeps the loads
     */
    final int prefetch(@Nullable Object[] ownActors, int from, int to) {
        int plainObjects = 0;
        for (int position = from; position < to; position++) {
            int slot = slotAt(position);
            Object function = functions[slot];
            Object actor = ownActors[slot];
            if (function != null && actor != null) {
                plainObjects +=
                        (function.getClass() == Object.class ? 1 : 0) + (actor.getClass() == Object.class ? 1 : 0);
            }
        }
        return plainObjects;
    }

    final CalledFunction handleAt(int position) {
        return requireNonNull(handles[slotAt(position)]);
    }

    /** Like {@link #handleAt}, but for another thread, whose position may be out of date and out of range. */
    final @Nullable TickHandle peekHandle(int position) {
        int[] slots = listedSlots;
        @Nullable TickHandle[] all = handles;
        int slot = !listed ? position : position < slots.length ? slots[position] : all.length;
        return slot < all.length ? all[slot] : null;
    }

    final @Nullable TickFunction functionAt(int position) {
        return functions[slotAt(position)];
    }

    /** The next position after {@code first} whose function has a different owner, or {@code limit}. */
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
