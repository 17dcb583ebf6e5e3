package dev.detent.tick.scheduler.plan;

import java.util.Arrays;

/**
 * Makes entries ahead of need, a block at a time. Users tend to create a function and register it in one step; if each
 * entry were made then, it would lie between two functions, and the hot loop would fetch several times the memory.
 */
final class EntrySupply {
    private static final int FIRST_BLOCK = 4;
    private static final int LARGEST_BLOCK = 512;

    private Entry[] block = new Entry[0];
    private int next;

    Entry take() {
        if (next == block.length) {
            block = new Entry[Math.min(LARGEST_BLOCK, FIRST_BLOCK + 2 * block.length)];
            Arrays.setAll(block, index -> new Entry());
            next = 0;
        }
        Entry entry = block[next];
        block[next++] = null;
        return entry;
    }
}
