package dev.detent.tick.scheduler.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the ranks in topological order when a new edge goes against them, or finds the cycle that the edge would close.
 *
 * <p>Either the dependent and what follows it move later, or the prerequisite and what precedes it move earlier. The
 * two are tried in turn with a doubling budget, so the cost is that of the cheaper one, and a chain grows in constant
 * time at either end. A search reaches the other end of the new edge exactly when there is a cycle.
 *
 * <p>Even the cheaper move can be expensive again and again, as when every link of a growing chain comes before one
 * function with many dependents. So each vertex counts the repair work done at its edges. Once that work would have
 * paid for a long move, the vertex moves far enough to stay out of the way.
 */
final class TopologicalRankRepair {
    private static final int LATER = 1;
    private static final int EARLIER = -1;
    private static final int FIRST_BUDGET = 32;
    private static final int WORK_WORTH_A_LONG_MOVE = 4096;
    private static final int NO_CYCLE = -1;
    private static final int OVER_BUDGET = -2;

    private final RankMinHeap frontier = new RankMinHeap();
    private final List<TickGraphVertex> seen = new ArrayList<>();

    /** The new rank of each seen vertex, times the direction, so that both searches count upwards. */
    private long[] wanted = new long[16];

    private int[] cameFrom = new int[16];

    /**
     * Shifts ranks until the prerequisite's is the lower.
     *
     * @return nothing; or, with no rank changed, the prerequisite and all that it waits for on the way to the dependent
     */
    List<TickGraphVertex> makeRoom(TickGraphVertex prerequisite, TickGraphVertex dependent) {
        List<TickGraphVertex> cycle = tryLongMove(dependent, prerequisite, LATER);
        cycle = cycle != null ? cycle : tryLongMove(prerequisite, dependent, EARLIER);
        for (long budget = FIRST_BUDGET; cycle == null; budget *= 2) {
            cycle = tryMove(dependent, prerequisite, LATER, 1, budget);
            cycle = cycle != null ? cycle : tryMove(prerequisite, dependent, EARLIER, 1, budget);
            if (cycle == null) {
                prerequisite.repairWork += budget;
                dependent.repairWork += budget;
            }
        }
        return cycle;
    }

    private @Nullable List<TickGraphVertex> tryLongMove(TickGraphVertex start, TickGraphVertex anchor, int direction) {
        if (start.repairWork < WORK_WORTH_A_LONG_MOVE) {
            return null;
        }
        List<TickGraphVertex> cycle = tryMove(start, anchor, direction, TickSetBoundary.RANK_GAP, start.repairWork);
        start.repairWork = cycle == null ? 2 * start.repairWork : 0;
        return cycle;
    }

    /** Like {@link #makeRoom}, in one direction; null if that would cost more than the budget. */
    private @Nullable List<TickGraphVertex> tryMove(
            TickGraphVertex start, TickGraphVertex anchor, int direction, long gap, long budget) {
        raise(start, anchor.rank * direction + gap, -1, direction);
        int outcome = search(anchor, direction, budget);
        List<TickGraphVertex> cycle = switch (outcome) {
            case OVER_BUDGET -> null;
            case NO_CYCLE -> shift(direction);
            default -> path(outcome, anchor, direction);
        };
        seen.clear();
        frontier.clear();
        return cycle;
    }

    /** Returns the index of the seen vertex that leads to the anchor, or one of the two negative outcomes. */
    private int search(TickGraphVertex anchor, int direction, long budget) {
        long left = budget;
        // The old ranks are an order of the edges, so a vertex comes up once, after all that can raise it.
        while (!frontier.isEmpty()) {
            int index = frontier.pop();
            TickGraphVertex vertex = seen.get(index);
            VertexEdges onward = direction == LATER ? vertex.dependents : vertex.prerequisites;
            left -= onward.size() + 1;
            if (left < 0) {
                return OVER_BUDGET;
            }
            for (int i = 0; i < onward.size(); i++) {
                TickGraphVertex next = onward.get(i);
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

    private void raise(TickGraphVertex vertex, long rank, int from, int direction) {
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

    private List<TickGraphVertex> shift(int direction) {
        for (int i = 0; i < seen.size(); i++) {
            seen.get(i).rank = wanted[i] * direction;
        }
        return List.of();
    }

    private List<TickGraphVertex> path(int last, TickGraphVertex anchor, int direction) {
        List<TickGraphVertex> path = new ArrayList<>(List.of(anchor));
        for (int index = last; index >= 0; index = cameFrom[index]) {
            path.add(seen.get(index));
        }
        if (direction == EARLIER) {
            Collections.reverse(path);
        }
        return path;
    }
}
