package dev.detent.tick.scheduler.plan;

import java.util.Arrays;

/**
 * Sorts the ids of due functions by their slots. It is a radix sort, because the JDK's sort would take as long as all
 * the other work for these functions, and may allocate.
 */
final class SlotSorter {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;
    private static final int FEW = 40;

    private final int[] starts = new int[DIGITS];

    /** Each item has a slot in its upper half, and an id in its lower. */
    private long[] items = {};

    private long[] spare = {};
    private int size;
    private int slotBits;

    /** Empties it, and makes room for a number of ids. */
    void start(int count) {
        if (items.length < count) {
            items = new long[2 * count];
            spare = new long[2 * count];
        }
        size = 0;
        slotBits = 0;
    }

    void add(int slot, int id) {
        items[size++] = ((long) slot << Integer.SIZE) | id;
        slotBits |= slot;
    }

    int id(int index) {
        return (int) items[index];
    }

    void sort() {
        if (size <= FEW) {
            Arrays.sort(items, 0, size);
            return;
        }
        for (int shift = 0; (long) slotBits >> shift != 0; shift += DIGIT_BITS) {
            sortByDigit(Integer.SIZE + shift);
        }
    }

    private void sortByDigit(int shift) {
        long[] from = items;
        long[] to = spare;
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) (from[i] >> shift) & (DIGITS - 1)]++;
        }
        int start = 0;
        for (int digit = 0; digit < DIGITS; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            to[starts[(int) (from[i] >> shift) & (DIGITS - 1)]++] = from[i];
        }
        items = to;
        spare = from;
    }
}
