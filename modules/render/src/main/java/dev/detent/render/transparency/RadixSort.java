package dev.detent.render.transparency;

import java.util.Arrays;

/**
 * A stable radix sort of the indices 0 to count - 1 by unsigned keys. The JDK's sorts would allocate in every frame.
 */
final class RadixSort {
    private static final int DIGITS = 256;

    private final int[] starts = new int[DIGITS + 1];
    private long[] keys = {};
    private int[] order = {};
    private int[] spare = {};
    private int count;

    /** Maps a float to an unsigned key that sorts in the same order. */
    static long sortableBits(float value) {
        int bits = Float.floatToRawIntBits(value + 0f);
        return Integer.toUnsignedLong(bits < 0 ? ~bits : bits ^ Integer.MIN_VALUE);
    }

    /** Starts a new sort, with the indices in ascending order. */
    void restart(int newCount) {
        count = newCount;
        if (count > keys.length) {
            keys = new long[2 * count];
            order = new int[2 * count];
            spare = new int[2 * count];
        }
        for (int i = 0; i < count; i++) {
            order[i] = i;
        }
    }

    void setKey(int index, long key) {
        keys[index] = key;
    }

    /** Indices with equal keys keep their previous order. */
    void sort() {
        long differing = 0;
        for (int i = 1; i < count; i++) {
            differing |= keys[i] ^ keys[0];
        }
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            if (digit(differing, shift) != 0) {
                sortByDigit(shift);
            }
        }
    }

    int indexAt(int place) {
        return order[place];
    }

    private void sortByDigit(int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[digit(keys[i], shift) + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < count; i++) {
            spare[starts[digit(keys[order[i]], shift)]++] = order[i];
        }
        int[] sorted = spare;
        spare = order;
        order = sorted;
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & (DIGITS - 1);
    }
}
