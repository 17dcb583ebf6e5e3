package dev.detent.tick.scheduler.graph;

import java.util.Arrays;

/** A binary min-heap of ints by long keys, without boxing. */
final class RankMinHeap {
    private long[] keys = new long[16];
    private int[] values = new int[16];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    void push(long key, int value) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        int at = size++;
        while (at > 0 && keys[(at - 1) / 2] > key) {
            move((at - 1) / 2, at);
            at = (at - 1) / 2;
        }
        keys[at] = key;
        values[at] = value;
    }

    int pop() {
        int least = values[0];
        size--;
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && keys[child + 1] < keys[child]) {
                child++;
            }
            if (keys[child] >= keys[size]) {
                break;
            }
            move(child, at);
            at = child;
        }
        move(size, at);
        return least;
    }

    private void move(int from, int to) {
        keys[to] = keys[from];
        values[to] = values[from];
    }
}
