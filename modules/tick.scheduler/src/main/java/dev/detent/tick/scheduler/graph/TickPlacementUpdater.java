package dev.detent.tick.scheduler.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Updates the planned placements and depths after changes to the graph: all of them between frames, and during a frame
 * only those of new functions. It visits only the vertices downstream of a change, and stops where both stay the same.
 */
final class TickPlacementUpdater {
    private static final Comparator<TickGraphVertex> BY_RANK = Comparator.comparingLong(vertex -> vertex.rank);

    private final List<TickGraphVertex> stale = new ArrayList<>();
    private final List<TickGraphVertex> moved = new ArrayList<>();
    private final List<TickGraphVertex> newcomers = new ArrayList<>();
    private final transient RankMinHeap byRank = new RankMinHeap();
    private final @Nullable DepthShuffler shuffler;

    TickPlacementUpdater(@Nullable DepthShuffler shuffler) {
        this.shuffler = shuffler;
    }

    /** Notes that what a vertex's prerequisites pass on may have changed. */
    void inputsChanged(TickGraphVertex vertex) {
        if (!vertex.stale) {
            vertex.stale = true;
            stale.add(vertex);
        }
    }

    /** Notes that a vertex's placement, depth or priority has changed. */
    void markMoved(TickGraphVertex vertex) {
        if (!vertex.moved) {
            vertex.moved = true;
            moved.add(vertex);
        }
    }

    void addNewcomer(TickGraphVertex vertex) {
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
            TickGraphVertex vertex = stale.get(byRank.pop());
            vertex.stale = false;
            if (!vertex.removed) {
                refresh(vertex);
            }
        }
        stale.clear();
        for (int i = 0; i < moved.size(); i++) {
            TickGraphVertex vertex = moved.get(i);
            vertex.moved = false;
            if (vertex.function != null && !vertex.removed) {
                vertex.plannedHighPriority = vertex.isHighPriority();
                vertex.function.placementChanged();
            }
        }
        moved.clear();
    }

    /** Places the functions registered since the last barrier after their prerequisites in this frame (rule C4). */
    void placeNewcomers() {
        if (newcomers.isEmpty()) {
            return;
        }
        newcomers.removeIf(vertex -> vertex.removed);
        newcomers.sort(BY_RANK);
        for (TickGraphVertex vertex : newcomers) {
            refresh(vertex);
            vertex.plannedHighPriority = false;
            // Its edges have marked it stale already, so the next frame works its place out again.
            markMoved(vertex);
        }
        if (shuffler != null) {
            shuffler.place(newcomers);
        }
        newcomers.clear();
    }

    private void refresh(TickGraphVertex vertex) {
        long placement = vertex.function == null ? vertex.output() : vertex.function.placementAfter(vertex.inputs());
        long depth = vertex.depthAfterPrerequisites();
        long oldDepth = vertex.depth;
        boolean samePlacement = placement == vertex.placement;
        if (samePlacement && depth == oldDepth) {
            return;
        }
        vertex.depth = depth;
        if (shuffler == null) {
            vertex.plannedDepth = depth;
        }
        long before = vertex.output();
        vertex.placement = placement;
        long after = vertex.output();
        markMoved(vertex);
        for (int i = 0; i < vertex.dependents.size(); i++) {
            TickGraphVertex dependent = vertex.dependents.get(i);
            if (dependent.boundary != null) {
                dependent.boundary.replaceInput(before, after);
                dependent.boundary.replaceDepth(oldDepth + 1, depth + 1);
            }
            // If a dependent is deeper than either depth requires, another prerequisite decides its depth.
            if (!samePlacement || dependent.depth <= Math.max(depth, oldDepth) + 1) {
                inputsChanged(dependent);
            }
        }
    }
}
