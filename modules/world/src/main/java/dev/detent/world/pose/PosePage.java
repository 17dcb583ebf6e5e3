package dev.detent.world.pose;

import dev.detent.tick.api.host.CallerCheck;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Stores the local poses of a few hundred actors in flat arrays, so that a loop over actors reads memory in order. */
final class PosePage {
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

    private static final int FLOATS_PER_DRAWN = 7;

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

    int freeCount;

    /** Whether the {@link PositionIndex} lists it as written. */
    boolean awaitsIndexing;

    /** Drawn positions and rotations in world space. Most pages never need it. */
    private float[] drawn;

    PosePage(PoseStore store, int firstSlot, int size) {
        this.store = store;
        this.firstSlot = firstSlot;
        callers = store.callers;
        flags = new byte[size];
        Arrays.fill(flags, FREE);
        freeCount = size;
        generations = new int[holdsFinalPoses() ? 0 : size];
        drawn = new float[0];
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

    void setDrawn(int index, Vector3fc position, Quaternionfc rotation) {
        if (drawn.length == 0) {
            drawn = new float[flags.length * FLOATS_PER_DRAWN];
        }
        set(index, DRAWN, true);
        int at = index * FLOATS_PER_DRAWN;
        drawn[at] = position.x();
        drawn[at + 1] = position.y();
        drawn[at + 2] = position.z();
        drawn[at + 3] = rotation.x();
        drawn[at + 4] = rotation.y();
        drawn[at + 5] = rotation.z();
        drawn[at + 6] = rotation.w();
    }

    /**
     * The drawn pose, or else the live one, with the live scale. That is the whole transform of an actor with no
     * parent.
     */
    Matrix4f drawnMatrix(int index, Matrix4f dest) {
        float[] scale = scales.live;
        // Every pose of such a page has the first one's scale, which is then always in the cache.
        int at = scales.hasOnlyDefaults() ? 0 : 3 * index;
        return drawnMatrix(index, scale[at], scale[at + 1], scale[at + 2], dest);
    }

    /** The drawn pose, or else the live one, with another scale. */
    Matrix4f drawnMatrix(int index, float scaleX, float scaleY, float scaleZ, Matrix4f dest) {
        boolean own = has(index, DRAWN);
        float[] p = own ? drawn : positions.live;
        float[] r = own ? drawn : rotations.live;
        int at = index * (own ? FLOATS_PER_DRAWN : 3);
        int turn = own ? at + 3 : 4 * index;
        return dest.translationRotateScale(
                p[at], p[at + 1], p[at + 2], r[turn], r[turn + 1], r[turn + 2], r[turn + 3], scaleX, scaleY, scaleZ);
    }
}
