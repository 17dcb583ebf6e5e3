package dev.detent.tick.scheduler.graph;

import java.util.Arrays;

/** One vertex's edges in one direction. Each knows its index in the list at its other end, so removal is O(1). */
final class Edges {
    private static final Vertex[] NO_ENDS = {};
    private static final int[] NO_TWINS = {};

    private Vertex[] ends = NO_ENDS;
    private int[] twins = NO_TWINS;
    private int size;

    static void connect(Vertex prerequisite, Vertex dependent) {
        int outgoing = prerequisite.dependents.size;
        prerequisite.dependents.append(dependent, dependent.prerequisites.size);
        dependent.prerequisites.append(prerequisite, outgoing);
    }

    /** The index of an edge among the dependent's prerequisites, or -1. It searches the shorter of the two lists. */
    static int find(Vertex prerequisite, Vertex dependent) {
        if (dependent.prerequisites.size <= prerequisite.dependents.size) {
            return dependent.prerequisites.indexOf(prerequisite);
        }
        int outgoing = prerequisite.dependents.indexOf(dependent);
        return outgoing < 0 ? -1 : prerequisite.dependents.twins[outgoing];
    }

    /** Removes the edge at an index among a dependent's prerequisites. */
    static void disconnect(Vertex dependent, int incoming) {
        Edges in = dependent.prerequisites;
        Edges out = in.ends[incoming].dependents;
        int outgoing = in.twins[incoming];
        if (in.fillWithLast(incoming)) {
            in.ends[incoming].dependents.twins[in.twins[incoming]] = incoming;
        }
        if (out.fillWithLast(outgoing)) {
            out.ends[outgoing].prerequisites.twins[out.twins[outgoing]] = outgoing;
        }
    }

    int size() {
        return size;
    }

    Vertex get(int index) {
        return ends[index];
    }

    int twin(int index) {
        return twins[index];
    }

    private int indexOf(Vertex end) {
        for (int i = 0; i < size; i++) {
            if (ends[i] == end) {
                return i;
            }
        }
        return -1;
    }

    private void append(Vertex end, int twin) {
        if (size == ends.length) {
            ends = Arrays.copyOf(ends, Math.max(2, 2 * size));
            twins = Arrays.copyOf(twins, ends.length);
        }
        ends[size] = end;
        twins[size++] = twin;
    }

    /** Whether another edge moved into the gap. */
    private boolean fillWithLast(int index) {
        size--;
        ends[index] = ends[size];
        twins[index] = twins[size];
        ends[size] = null;
        return index != size;
    }
}
