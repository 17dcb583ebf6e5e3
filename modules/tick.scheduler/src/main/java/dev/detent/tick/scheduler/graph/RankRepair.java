package dev.detent.tick.scheduler.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes room for an edge that runs against the ranks, or finds the cycle that it would close.
 *
 * <p>Either the dependent and what follows it move later, or the prerequisite and what precedes it move earlier. The
 * two are tried in turn with a doubling budget, so the cost is that of the cheaper one, and a chain grows in constant
 * time at either end. A search reaches the other end of the new edge exactly when there is a cycle.
 *
 * <p>The cheaper one can still be dear, time after time: think of a growing chain whose every link comes before one
 * function with many dependents. So a vertex remembers the work done at its edges, and when that would have paid for
 * it, the vertex moves far enough to stay out of the way.
 */
final class RankRepair {
    private static final int LATER = 1;
    private static final int EARLIER = -1;
    private static final int FIRST_BUDGET = 32;
    private static final int WORK_WORTH_A_LEAP = 4096;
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
        List<Vertex> cycle = leap(dependent, prerequisite, LATER);
        cycle = cycle != null ? cycle : leap(prerequisite, dependent, EARLIER);
        for (long budget = FIRST_BUDGET; cycle == null; budget *= 2) {
            cycle = attempt(dependent, prerequisite, LATER, 1, budget);
            cycle = cycle != null ? cycle : attempt(prerequisite, dependent, EARLIER, 1, budget);
            if (cycle == null) {
                prerequisite.repairWork += budget;
                dependent.repairWork += budget;
            }
        }
        return cycle;
    }

    private @Nullable List<Vertex> leap(Vertex start, Vertex anchor, int direction) {
        if (start.repairWork < WORK_WORTH_A_LEAP) {
            return null;
        }
        List<Vertex> cycle = attempt(start, anchor, direction, Hub.SLACK, start.repairWork);
        start.repairWork = cycle == null ? 2 * start.repairWork : 0;
        return cycle;
    }

    /** Like {@link #makeRoom}, in one direction; null if that would cost more than the budget. */
    private @Nullable List<Vertex> attempt(Vertex start, Vertex anchor, int direction, long gap, long budget) {
        raise(start, anchor.rank * direction + gap, -1, direction);
        int outcome = search(anchor, direction, budget);
        List<Vertex> cycle = switch (outcome) {
            case OVER_BUDGET -> null;
            case NO_CYCLE -> shift(direction);
            default -> path(outcome, anchor, direction);
        };
        seen.clear();
        frontier.clear();
        return cycle;
    }

    /** Returns the index of the seen vertex that leads to the anchor, or one of the two negative outcomes. */
    private int search(Vertex anchor, int direction, long budget) {
        long left = budget;
        // The old ranks are an order of the edges, so a vertex comes up once, after all that can raise it.
        while (!frontier.isEmpty()) {
            int index = frontier.pop();
            Vertex vertex = seen.get(index);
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
