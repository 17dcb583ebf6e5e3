package dev.detent.world.pose;

import java.util.Arrays;

/**
 * Copies the positions or the rotations of a run of adjacent slots to and from a caller's array, without touching the
 * actors. Each method does nothing and returns false if a pose in the run needs more than that. For the game thread.
 */
public final class BulkPoseAccess {
    /** Below this length a loop is quicker than the JDK's vectorised methods. */
    private static final int SHORT_RUN = 8;

    private final PoseStore store;
    private final boolean rotations;
    private final byte[] noFlags = new byte[PosePage.POSES];

    /** Gives access to the rotations, or else to the positions. */
    public BulkPoseAccess(PoseStore store, boolean rotations) {
        this.store = store;
        this.rotations = rotations;
    }

    /** Copies the values of {@code count} poses into {@code dest}, from the float at {@code at} on. */
    public boolean read(int slot, int count, float[] dest, int at) {
        PosePage page = store.pageOf(slot);
        int index = PoseStore.indexInPage(slot);
        if (!arePlain(page, index, count)) {
            return false;
        }
        PoseColumn column = rotations ? page.rotations : page.positions;
        copy(column.live, index * column.width, dest, at, count * column.width);
        return true;
    }

    /** Stores values that have been checked, provided that the poses still hold those that were {@code read}. */
    public boolean write(int slot, int count, float[] values, float[] read, int at) {
        PosePage page = store.pageOf(slot);
        int index = PoseStore.indexInPage(slot);
        PoseColumn column = rotations ? page.rotations : page.positions;
        int length = count * column.width;
        if (!arePlain(page, index, count) || !same(column.live, index * column.width, read, at, length)) {
            return false;
        }
        if (!same(values, at, read, at, length)) {
            copy(values, at, column.writable(), index * column.width, length);
        }
        return true;
    }

    /** Whether two ranges hold the same bits. */
    public static boolean same(float[] one, int from, float[] other, int otherFrom, int length) {
        if (length >= SHORT_RUN) {
            return Arrays.equals(one, from, from + length, other, otherFrom, otherFrom + length);
        }
        int difference = 0;
        for (int i = 0; i < length; i++) {
            difference |= Float.floatToRawIntBits(one[from + i]) ^ Float.floatToRawIntBits(other[otherFrom + i]);
        }
        return difference == 0;
    }

    private boolean arePlain(PosePage page, int index, int count) {
        return count == 1 ? page.flags[index] == 0 : Arrays.equals(page.flags, index, index + count, noFlags, 0, count);
    }

    private static void copy(float[] source, int from, float[] dest, int to, int length) {
        if (length >= SHORT_RUN) {
            System.arraycopy(source, from, dest, to, length);
            return;
        }
        for (int i = 0; i < length; i++) {
            dest[to + i] = source[from + i];
        }
    }
}
