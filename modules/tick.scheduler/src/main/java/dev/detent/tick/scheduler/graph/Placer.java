package dev.detent.tick.scheduler.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Carries changes of the live graph over to the plan: all of them between frames, and only newcomers during one. It
 * visits just the vertices downstream of a change, and stops where a placement stays the same.
 */
final class Placer {
    private static final Comparator<Vertex> BY_RANK = Comparator.comparingLong(vertex -> vertex.rank);

    private final List<Vertex> stale = new ArrayList<>();
    private final List<Vertex> moved = new ArrayList<>();
    private final List<Vertex> newcomers = new ArrayList<>();
    private final RankHeap byRank = new RankHeap();

    /** Notes that what a vertex's prerequisites pass on may have changed. */
    void inputsChanged(Vertex vertex) {
        if (!vertex.stale) {
            vertex.stale = true;
            stale.add(vertex);
        }
    }

    /** Notes that a vertex's rank or priority has changed. */
    void moved(Vertex vertex) {
        if (!vertex.moved) {
            vertex.moved = true;
            moved.add(vertex);
        }
    }

    void arrivedInFrame(Vertex vertex) {
        newcomers.add(vertex);
    }

    /** Makes the plan agree with the graph. */
    void placeAll() {
        newcomers.clear();
        int queued = 0;
        while (queued < stale.size() || !byRank.isEmpty()) {
            for (; queued < stale.size(); queued++) {
                byRank.push(stale.get(queued).rank, queued);
            }
            Vertex vertex = stale.get(byRank.pop());
            vertex.stale = false;
            if (!vertex.removed) {
                refresh(vertex);
            }
        }
        stale.clear();
        for (int i = 0; i < moved.size(); i++) {
            Vertex vertex = moved.get(i);
            vertex.moved = false;
            vertex.depth = vertex.rank;
            if (vertex.function != null && !vertex.removed) {
                vertex.plannedUrgent = vertex.isUrgent();
                vertex.function.placeChanged();
            }
        }
        moved.clear();
    }

    /** Places the functions registered since the last barrier behind their prerequisites' places in this frame (C4). */
    void placeNewcomers() {
        if (newcomers.isEmpty()) {
            return;
        }
        newcomers.sort(BY_RANK);
        for (Vertex vertex : newcomers) {
            if (!vertex.removed) {
                refresh(vertex);
                deepen(vertex);
                vertex.plannedUrgent = false;
                // Its edges have marked it stale already, so the next frame works its place out again.
                moved(vertex);
            }
        }
        newcomers.clear();
    }

    private void refresh(Vertex vertex) {
        long placement = vertex.function == null ? vertex.output() : vertex.function.placementAfter(vertex.inputs());
        if (placement == vertex.placement) {
            return;
        }
        long before = vertex.output();
        vertex.placement = placement;
        long after = vertex.output();
        moved(vertex);
        for (int i = 0; i < vertex.dependents.size(); i++) {
            Vertex dependent = vertex.dependents.get(i);
            if (dependent.hub != null) {
                dependent.hub.replaceInput(before, after);
            }
            inputsChanged(dependent);
        }
    }

    private void deepen(Vertex vertex) {
        vertex.depth = vertex.rank;
        for (int i = 0; i < vertex.prerequisites.size(); i++) {
            vertex.depth = Math.max(vertex.depth, vertex.prerequisites.get(i).depth + 1);
        }
        for (int i = 0; i < vertex.dependents.size(); i++) {
            Vertex dependent = vertex.dependents.get(i);
            if (dependent.hub != null && dependent.depth <= vertex.depth) {
                dependent.depth = vertex.depth + 1;
                moved(dependent);
            }
        }
    }
}
