package dev.detent.tick.scheduler.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Ranks all the vertices of the tick graph from scratch, by a topological sort. */
final class TopologicalRanking {
    private TopologicalRanking() {}

    /** The lowest ranks that the edges allow, which make the largest batches. */
    static void assignLowestRanks(List<TickGraphVertex> vertices, Consumer<TickGraphVertex> onChange) {
        for (TickGraphVertex vertex : sorted(vertices, null)) {
            vertex.repairWork = 0;
            long rank = lowestRank(vertex);
            if (rank != vertex.rank) {
                vertex.rank = rank;
                onChange.accept(vertex);
            }
        }
    }

    /** A random one of all the orders that the edges allow. */
    static void assignRandomRanks(
            List<TickGraphVertex> vertices, RandomGenerator random, Consumer<TickGraphVertex> onChange) {
        long rank = 0;
        for (TickGraphVertex vertex : sorted(vertices, random)) {
            vertex.rank = rank++;
            onChange.accept(vertex);
        }
    }

    private static long lowestRank(TickGraphVertex vertex) {
        long rank = vertex.boundary != null && !vertex.boundary.isExit() ? -TickSetBoundary.RANK_GAP : 0;
        for (int i = 0; i < vertex.prerequisites.size(); i++) {
            rank = Math.max(rank, vertex.prerequisites.get(i).rank + 1);
        }
        return vertex.boundary != null && vertex.boundary.isExit() ? rank + TickSetBoundary.RANK_GAP : rank;
    }

    private static List<TickGraphVertex> sorted(List<TickGraphVertex> vertices, @Nullable RandomGenerator random) {
        List<TickGraphVertex> order = new ArrayList<>(vertices.size());
        for (TickGraphVertex vertex : vertices) {
            vertex.mark = vertex.prerequisites.size();
            if (vertex.mark == 0) {
                order.add(vertex);
            }
        }
        for (int next = 0; next < order.size(); next++) {
            if (random != null) {
                Collections.swap(order, next, next + random.nextInt(order.size() - next));
            }
            VertexEdges dependents = order.get(next).dependents;
            for (int i = 0; i < dependents.size(); i++) {
                if (--dependents.get(i).mark == 0) {
                    order.add(dependents.get(i));
                }
            }
        }
        return order;
    }
}
