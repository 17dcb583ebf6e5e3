package dev.detent.plugin.assets.draco;

import java.util.Arrays;

/** A stack of corners, without boxing. */
final class IntStack {
    private int[] items = new int[16];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void push(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    int pop() {
        return items[--size];
    }
}
