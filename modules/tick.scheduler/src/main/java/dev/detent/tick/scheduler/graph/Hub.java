package dev.detent.tick.scheduler.graph;

/**
 * One end of a set. What runs before the set leads into its entry hub and on to the members; the members lead into its
 * exit hub and on to what runs after. So a set costs members plus dependents, and an empty one connects nothing.
 */
final class Hub {
    /** Moving a hub moves all that lies beyond it, so it keeps this many ranks away from its members. */
    static final long SLACK = 1 << 20;

    private final String set;
    private final boolean exit;

    /** How many prerequisites pass on each bit of a placement, so that losing one needs no look at the others. */
    private final int[] counts = new int[Long.SIZE];

    private long output;

    Hub(String set, boolean exit) {
        this.set = set;
        this.exit = exit;
    }

    String set() {
        return set;
    }

    boolean isExit() {
        return exit;
    }

    long output() {
        return output;
    }

    void replaceInput(long before, long after) {
        for (long changed = before ^ after; changed != 0; changed &= changed - 1) {
            int bit = Long.numberOfTrailingZeros(changed);
            counts[bit] += (after >> bit & 1) == 1 ? 1 : -1;
            output = counts[bit] > 0 ? output | (1L << bit) : output & ~(1L << bit);
        }
    }
}
