package dev.detent.tick.scheduler.time;

import java.util.Arrays;

/** A growing list of ints that also serves as a stack. */
public final class IntList {
    private static final int[] NONE = {};

    private int[] values = NONE;
    private int size;

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Math.max(4, size * 2));
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public int pop() {
        return values[--size];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Empties it, and keeps its storage. */
    public void clear() {
        size = 0;
    }
}
