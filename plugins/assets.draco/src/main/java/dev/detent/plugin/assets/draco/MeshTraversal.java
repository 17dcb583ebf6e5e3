package dev.detent.plugin.assets.draco;

import static dev.detent.plugin.assets.draco.CornerTable.NONE;
import static dev.detent.plugin.assets.draco.CornerTable.next;
import static dev.detent.plugin.assets.draco.CornerTable.previous;

import java.util.Arrays;

/**
 * The order in which an attribute's values are stored: that in which a walk over the triangles reaches the vertices. An
 * entry is a place in that order.
 */
final class MeshTraversal {
    private static final int DEPTH_FIRST = 0;
    private static final int BEST_PREDICTED_FIRST = 1;
    private static final int PRIORITIES = 3;

    final CornerTable table;

    private final int[] points;
    private final int[] entryOfVertex;
    private final int[] cornerOfEntry;
    private final boolean[] visitedTriangles;
    private int entries;

    /** {@code points} has the point of each corner. */
    MeshTraversal(CornerTable table, int[] points, int method) {
        this.table = table;
        this.points = points;
        entryOfVertex = CornerTable.filledWithNone(table.vertexCount);
        cornerOfEntry = new int[table.vertexCount];
        visitedTriangles = new boolean[table.cornerCount() / 3];
        switch (method) {
            case DEPTH_FIRST -> walkDepthFirst();
            case BEST_PREDICTED_FIRST -> walkBestPredictedFirst();
            default -> throw new IllegalArgumentException("it uses an unknown traversal");
        }
    }

    int entryCount() {
        return entries;
    }

    /** The corner at which the walk reached an entry's vertex. */
    int cornerOf(int entry) {
        return cornerOfEntry[entry];
    }

    int entryAt(int corner) {
        return entryOfVertex[table.vertices[corner]];
    }

    int pointOf(int entry) {
        return points[cornerOfEntry[entry]];
    }

    int[] entriesOfPoints(int pointCount) {
        int[] result = new int[pointCount];
        for (int corner = 0; corner < points.length; corner++) {
            result[points[corner]] = entryAt(corner);
        }
        return result;
    }

    private void walkDepthFirst() {
        IntStack waiting = new IntStack();
        for (int start = 0; start < table.cornerCount(); start += 3) {
            if (isUnvisited(start)) {
                reach(next(start));
                reach(previous(start));
                waiting.push(start);
            }
            while (!waiting.isEmpty()) {
                int corner = waiting.pop();
                while (isUnvisited(corner)) {
                    visitedTriangles[corner / 3] = true;
                    // The walk circles a new inner vertex, and so comes to the left triangle by itself.
                    if (!reach(corner) || table.isOnBoundary(table.vertices[corner])) {
                        waiting.push(table.opposite(previous(corner)));
                    }
                    corner = table.opposite(next(corner));
                }
            }
        }
    }

    /** Prefers triangles that add no vertex, and then those whose new vertex has more than one known neighbour edge. */
    private void walkBestPredictedFirst() {
        IntStack[] waiting = new IntStack[PRIORITIES];
        Arrays.setAll(waiting, unused -> new IntStack());
        boolean[] seenBefore = new boolean[table.vertexCount];
        for (int start = 0; start < table.cornerCount(); start += 3) {
            reach(next(start));
            reach(previous(start));
            waiting[0].push(start);
            int best = 0;
            while (best < PRIORITIES) {
                if (waiting[best].isEmpty()) {
                    best++;
                    continue;
                }
                int corner = waiting[best].pop();
                if (isUnvisited(corner)) {
                    visitedTriangles[corner / 3] = true;
                    reach(corner);
                    best = Math.min(best, offer(table.opposite(previous(corner)), waiting, seenBefore));
                    best = Math.min(best, offer(table.opposite(next(corner)), waiting, seenBefore));
                }
            }
        }
    }

    /** Queues a triangle unless it has been visited, and returns its priority, of which the lowest is the best. */
    private int offer(int corner, IntStack[] waiting, boolean[] seenBefore) {
        if (!isUnvisited(corner)) {
            return PRIORITIES;
        }
        int vertex = table.vertices[corner];
        int priority = entryOfVertex[vertex] != NONE ? 0 : seenBefore[vertex] ? 1 : 2;
        seenBefore[vertex] = true;
        waiting[priority].push(corner);
        return priority;
    }

    private boolean isUnvisited(int corner) {
        return corner != NONE && !visitedTriangles[corner / 3];
    }

    /** Gives a corner's vertex the next entry, unless it has one. Says whether it was new. */
    private boolean reach(int corner) {
        int vertex = table.vertices[corner];
        if (entryOfVertex[vertex] != NONE) {
            return false;
        }
        entryOfVertex[vertex] = entries;
        cornerOfEntry[entries++] = corner;
        return true;
    }
}
