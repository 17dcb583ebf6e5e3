package dev.detent.tick.scheduler.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Gives every vertex a new rank, from scratch. */
final class Layering {
    private Layering() {}

    /** The lowest ranks that the edges allow, which make the largest batches. */
    static void tighten(List<Vertex> vertices, Consumer<Vertex> onChange) {
        for (Vertex vertex : sorted(vertices, null)) {
            vertex.repairWork = 0;
            long rank = lowestRank(vertex);
            if (rank != vertex.rank) {
                vertex.rank = rank;
                onChange.accept(vertex);
            }
        }
    }

    /** A random one of all the orders that the edges allow. */
    static void shuffle(List<Vertex> vertices, RandomGenerator random, Consumer<Vertex> onChange) {
        long rank = 0;
        for (Vertex vertex : sorted(vertices, random)) {
            vertex.rank = rank++;
            onChange.accept(vertex);
        }
    }

    private static long lowestRank(Vertex vertex) {
        long rank = vertex.hub != null && !vertex.hub.isExit() ? -Hub.SLACK : 0;
        for (int i = 0; i < vertex.prerequisites.size(); i++) {
            rank = Math.max(rank, vertex.prerequisites.get(i).rank + 1);
        }
        return vertex.hub != null && vertex.hub.isExit() ? rank + Hub.SLACK : rank;
    }

    private static List<Vertex> sorted(List<Vertex> vertices, @Nullable RandomGenerator random) {
        List<Vertex> order = new ArrayList<>(vertices.size());
        for (Vertex vertex : vertices) {
            vertex.mark = vertex.prerequisites.size();
            if (vertex.mark == 0) {
                order.add(vertex);
            }
        }
        for (int next = 0; next < order.size(); next++) {
            if (random != null) {
                Collections.swap(order, next, next + random.nextInt(order.size() - next));
            }
            Edges dependents = order.get(next).dependents;
            for (int i = 0; i < dependents.size(); i++) {
                if (--dependents.get(i).mark == 0) {
                    order.add(dependents.get(i));
                }
            }
        }
        return order;
    }
}
