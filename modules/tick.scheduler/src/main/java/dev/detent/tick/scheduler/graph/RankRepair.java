package dev.detent.tick.scheduler.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Makes room for an edge that runs against the ranks, or finds the cycle that it would close.
 *
 * <p>Either the dependent and what follows it move later, or the prerequisite and what precedes it move earlier. The
 * two are tried in turn with a doubling budget, so the cost is that of the cheaper one, and a chain grows in constant
 * time at either end. A search reaches the other end of the new edge exactly when there is a cycle.
 */
final class RankRepair {
    private static final int LATER = 1;
    private static final int EARLIER = -1;
    private static final int FIRST_BUDGET = 32;
    private static final int NO_CYCLE = -1;
    private static final int OVER_BUDGET = -2;

    private final Consumer<Vertex> onShift;
    private final RankHeap frontier = new RankHeap();
    private final List<Vertex> seen = new ArrayList<>();

    /** The new rank of each seen vertex, times the direction, so that both searches count upwards. */
    private long[] wanted = new long[16];

    private int[] cameFrom = new int[16];

    RankRepair(Consumer<Vertex> onShift) {
        this.onShift = onShift;
    }

    /**
     * Shifts ranks until the prerequisite's is the lower.
     *
     * @return nothing; or, with no rank changed, the prerequisite and all that it waits for on the way to the dependent
     */
    List<Vertex> makeRoom(Vertex prerequisite, Vertex dependent) {
        long budget = FIRST_BUDGET;
        int direction = LATER;
        while (true) {
            int outcome = direction == LATER
                    ? search(dependent, prerequisite, LATER, budget)
                    : search(prerequisite, dependent, EARLIER, budget);
            if (outcome != OVER_BUDGET) {
                List<Vertex> cycle = outcome == NO_CYCLE
                        ? shift(direction)
                        : path(outcome, direction == LATER ? prerequisite : dependent, direction);
                seen.clear();
                return cycle;
            }
            direction = -direction;
            budget += budget / 2;
        }
    }

    /** Returns the index of the seen vertex that leads to the anchor, or one of the two negative outcomes. */
    private int search(Vertex start, Vertex anchor, int direction, long budget) {
        seen.clear();
        frontier.clear();
        raise(start, anchor.rank * direction + 1, -1, direction);
        long left = budget;
        // The old ranks are an order of the edges, so a vertex comes up once, after all that can raise it.
        while (!frontier.isEmpty()) {
            int index = frontier.pop();
            Vertex vertex = seen.get(index);
            if (vertex.hub != null && vertex.hub.isExit() == (direction == LATER)) {
                wanted[index] += Hub.SLACK;
            }
            Edges onward = direction == LATER ? vertex.dependents : vertex.prerequisites;
            left -= onward.size() + 1;
            if (left < 0) {
                return OVER_BUDGET;
            }
            for (int i = 0; i < onward.size(); i++) {
                Vertex next = onward.get(i);
                if (next == anchor) {
                    return index;
                }
                if (next.rank * direction <= wanted[index]) {
                    raise(next, wanted[index] + 1, index, direction);
                }
            }
        }
        return NO_CYCLE;
    }

    private void raise(Vertex vertex, long rank, int from, int direction) {
        if (vertex.mark < seen.size() && seen.get(vertex.mark) == vertex) {
            wanted[vertex.mark] = Math.max(wanted[vertex.mark], rank);
            return;
        }
        int index = seen.size();
        if (index == wanted.length) {
            wanted = Arrays.copyOf(wanted, 2 * index);
            cameFrom = Arrays.copyOf(cameFrom, 2 * index);
        }
        vertex.mark = index;
        seen.add(vertex);
        wanted[index] = rank;
        cameFrom[index] = from;
        frontier.push(vertex.rank * direction, index);
    }

    private List<Vertex> shift(int direction) {
        for (int i = 0; i < seen.size(); i++) {
            seen.get(i).rank = wanted[i] * direction;
            onShift.accept(seen.get(i));
        }
        return List.of();
    }

    private List<Vertex> path(int last, Vertex anchor, int direction) {
        List<Vertex> path = new ArrayList<>(List.of(anchor));
        for (int index = last; index >= 0; index = cameFrom[index]) {
            path.add(seen.get(index));
        }
        if (direction == EARLIER) {
            Collections.reverse(path);
        }
        return path;
    }
}
