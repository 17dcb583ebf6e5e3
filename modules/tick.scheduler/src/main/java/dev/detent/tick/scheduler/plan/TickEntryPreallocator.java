package dev.detent.tick.scheduler.plan;

import java.util.Arrays;

/**
 * Allocates entries in advance, a block at a time. Users tend to create a function and register it in one step. If its
 * entry were allocated then, entries and functions would alternate in memory, and the hot loop would load several times
 * as many cache lines.
 */
final class TickEntryPreallocator {
    private static final int FIRST_BLOCK = 4;
    private static final int LARGEST_BLOCK = 512;

    private TickEntry[] block = new TickEntry[0];
    private int next;

    TickEntry take() {
        if (next == block.length) {
            block = new TickEntry[Math.min(LARGEST_BLOCK, FIRST_BLOCK + 2 * block.length)];
            Arrays.setAll(block, index -> new TickEntry());
            next = 0;
        }
        TickEntry entry = block[next];
        block[next++] = null;
        return entry;
    }
}
