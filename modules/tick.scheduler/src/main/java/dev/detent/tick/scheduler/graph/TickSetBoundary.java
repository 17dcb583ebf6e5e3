package dev.detent.tick.scheduler.graph;

/**
 * The entry or the exit of a named set of tick functions, as a vertex of the graph.
 *
 * <p>Functions that run before the set are prerequisites of its entry, and the entry is a prerequisite of each member.
 * The members are prerequisites of the exit, and the exit of the functions that run after the set. So ordering m
 * functions against n members takes m + n edges, and an empty set orders nothing.
 */
final class TickSetBoundary {
    /** Re-ranking a boundary re-ranks everything beyond it, so it stays this many ranks away from its members. */
    static final long RANK_GAP = 1 << 20;

    private final String setName;
    private final boolean exit;

    /** For each bit of a placement, how many prerequisites set it. So removing one needs no look at the others. */
    private final int[] counts = new int[Long.SIZE];

    private long output;

    /**
     * The depth that follows its deepest prerequisites, and how many of those it has. With none, it must look again.
     */
    private long depth;

    private int deepestCount;

    TickSetBoundary(String setName, boolean exit) {
        this.setName = setName;
        this.exit = exit;
    }

    String setName() {
        return setName;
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

    /** Notes a change in the depth that follows one prerequisite. A depth of 0 stands for no edge. */
    void replaceDepth(long before, long after) {
        if (deepestCount == 0) {
            return;
        }
        if (after > depth) {
            depth = after;
            deepestCount = 1;
        } else {
            deepestCount += (after == depth ? 1 : 0) - (before == depth ? 1 : 0);
        }
    }

    long depthAfter(VertexEdges prerequisites) {
        if (deepestCount == 0) {
            depth = 0;
            for (int i = 0; i < prerequisites.size(); i++) {
                long after = prerequisites.get(i).depth + 1;
                deepestCount = after > depth ? 1 : deepestCount + (after == depth ? 1 : 0);
                depth = Math.max(depth, after);
            }
        }
        return depth;
    }
}
