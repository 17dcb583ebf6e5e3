package dev.detent.tick.scheduler.graph;

import java.util.Arrays;

/**
 * One vertex's prerequisites, or its dependents. Each edge stores its index in the list at its other end, so removal
 * takes constant time.
 */
final class VertexEdges {
    private static final TickGraphVertex[] NO_ENDS = {};
    private static final int[] NO_INDICES = {};

    private TickGraphVertex[] ends = NO_ENDS;
    private int[] reverseIndices = NO_INDICES;
    private int size;

    static void connect(TickGraphVertex prerequisite, TickGraphVertex dependent) {
        int outgoing = prerequisite.dependents.size;
        prerequisite.dependents.append(dependent, dependent.prerequisites.size);
        dependent.prerequisites.append(prerequisite, outgoing);
    }

    /** The index of an edge among the dependent's prerequisites, or -1. It searches the shorter of the two lists. */
    static int find(TickGraphVertex prerequisite, TickGraphVertex dependent) {
        if (dependent.prerequisites.size <= prerequisite.dependents.size) {
            return dependent.prerequisites.indexOf(prerequisite);
        }
        int outgoing = prerequisite.dependents.indexOf(dependent);
        return outgoing < 0 ? -1 : prerequisite.dependents.reverseIndices[outgoing];
    }

    /** Removes the edge at an index among a dependent's prerequisites. */
    static void disconnect(TickGraphVertex dependent, int incoming) {
        VertexEdges in = dependent.prerequisites;
        VertexEdges out = in.ends[incoming].dependents;
        int outgoing = in.reverseIndices[incoming];
        if (in.fillWithLast(incoming)) {
            in.ends[incoming].dependents.reverseIndices[in.reverseIndices[incoming]] = incoming;
        }
        if (out.fillWithLast(outgoing)) {
            out.ends[outgoing].prerequisites.reverseIndices[out.reverseIndices[outgoing]] = outgoing;
        }
    }

    int size() {
        return size;
    }

    TickGraphVertex get(int index) {
        return ends[index];
    }

    int reverseIndex(int index) {
        return reverseIndices[index];
    }

    private int indexOf(TickGraphVertex end) {
        for (int i = 0; i < size; i++) {
            if (ends[i] == end) {
                return i;
            }
        }
        return -1;
    }

    private void append(TickGraphVertex end, int reverseIndex) {
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, Math.max(2, 2 * size));
            reverseIndices = Arrays.copyOf(reverseIndices, ends.length);
        }
        ends[size] = end;
        reverseIndices[size++] = reverseIndex;
    }

    /** Removes an edge by moving the last one into its place, and returns whether there was one to move. */
    private boolean fillWithLast(int index) {
        size--;
        ends[index] = ends[size];
        reverseIndices[index] = reverseIndices[size];
        ends[size] = null;
        return index != size;
    }
}
