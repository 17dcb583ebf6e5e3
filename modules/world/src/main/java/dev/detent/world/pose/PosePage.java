package dev.detent.world.pose;

import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.SchedulerOwned;
import java.util.Arrays;

/** Stores the local poses of a few hundred actors in flat arrays, so that a loop over actors reads memory in order. */
final class PosePage implements SchedulerOwned {
    static final int SHIFT = 9;
    static final int POSES = 1 << SHIFT;

    // Why a move has more to do than to write the pose. A pose with none of these flags is "plain".
    static final int DEAD = 1;
    static final int CHILD = 2;
    static final int PARENT = 4;
    static final int WATCHED = 8;
    static final int DRAWN = 16;

    /** Marks a slot that no actor has. */
    static final byte FREE = 32;

    final PoseStore store;
    final CallerCheck callers;

    /** The store's number for its first slot, or -1 if it holds the final poses of dead actors. */
    final int firstSlot;

    final byte[] flags;

    /** How often each slot has been freed, by which a {@link PoseList} tells that its actor has left. */
    final int[] generations;

    final PoseColumn positions;
    final PoseColumn rotations;
    final PoseColumn scales;
    final DrawnPoses drawn;

    int freeCount;

    /** Whether the {@link PositionIndex} lists it as written. */
    transient boolean awaitsIndexing;

    PosePage(PoseStore store, int firstSlot, int size) {
        this.store = store;
        this.firstSlot = firstSlot;
        callers = store.callers;
        flags = new byte[size];
        Arrays.fill(flags, FREE);
        freeCount = size;
        generations = new int[holdsFinalPoses() ? 0 : size];
        drawn = new DrawnPoses(this, store.blend);
        positions = new PoseColumn(this, 3, store.defaultPositions);
        rotations = new PoseColumn(this, 4, store.defaultRotations);
        scales = new PoseColumn(this, 3, store.defaultScales);
    }

    boolean holdsFinalPoses() {
        return firstSlot < 0;
    }

    boolean has(int index, int anyFlag) {
        return (flags[index] & anyFlag) != 0;
    }

    void set(int index, int flag, boolean on) {
        flags[index] = (byte) (on ? flags[index] | flag : flags[index] & ~flag);
    }

    /** A final pose never changes, and its page goes on being filled whatever is restored. */
    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return !holdsFinalPoses();
    }
}
