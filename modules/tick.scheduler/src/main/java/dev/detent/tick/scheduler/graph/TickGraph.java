package dev.detent.tick.scheduler.graph;

import dev.detent.tick.TickSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The graph of tick functions and their prerequisites, as it is now; the frame's plan may lag behind it.
 *
 * <p>Each vertex has a <i>rank</i> that is higher than its prerequisites' ranks, so most new edges need no search for a
 * cycle. A rank changes only when an edge forces it to, and so depends on the order in which the edges came. The plan
 * therefore uses the <i>depth</i>, which is the length of the longest chain of prerequisites.
 */
public final class TickGraph {

    private final List<TickGraphVertex> vertices = new ArrayList<>();
    private final TickPlacementUpdater placements;
    private final transient TopologicalRankRepair repair = new TopologicalRankRepair();
    private final Deque<TickGraphVertex> priorityChanges = new ArrayDeque<>();
    private final Map<String, TickSetVertices> sets = new HashMap<>();
    private final @Nullable DepthShuffler shuffler;
    private long framesPlanned;

    /** With a seed, each frame runs in a different one of the orders that the edges allow. */
    public TickGraph(@Nullable Long shuffleSeed) {
        shuffler = shuffleSeed == null ? null : new DepthShuffler(shuffleSeed);
        placements = new TickPlacementUpdater(shuffler);
    }

    /** Whether even functions without edges need a vertex. */
    public boolean shuffles() {
        return shuffler != null;
    }

    /**
     * Adds a function, which has so far been placed as one without edges.
     *
     * @param newcomer whether it was registered during this frame and has not reached a barrier
     */
    public TickGraphVertex add(PlaceableFunction function, boolean newcomer) {
        TickGraphVertex vertex = addToList(new TickGraphVertex(function));

        if (newcomer) {
            placements.addNewcomer(vertex);
        }
        return vertex;
    }

    /** Removes a function with its edges, and the sets that nothing mentions any more. */
    public void remove(TickGraphVertex vertex) {
        while (vertex.dependents.size() > 0) {
            int last = vertex.dependents.size() - 1;
            TickGraphVertex dependent = vertex.dependents.get(last);
            disconnect(dependent, vertex.dependents.reverseIndex(last));
            dropIfUnused(dependent.boundary);
        }
        while (vertex.prerequisites.size() > 0) {
            int last = vertex.prerequisites.size() - 1;
            TickGraphVertex prerequisite = vertex.prerequisites.get(last);
            disconnect(vertex, last);
            dropIfUnused(prerequisite.boundary);
        }
        removeFromList(vertex);
    }

    /**
     * Adds an edge, unless it is there.
     *
     * @throws IllegalArgumentException if it would close a cycle
     */
    public void link(TickGraphVertex prerequisite, TickGraphVertex dependent) {
        if (prerequisite.rank >= dependent.rank) {
            List<TickGraphVertex> cycle =
                    prerequisite == dependent ? List.of(dependent) : repair.makeRoom(prerequisite, dependent);
            if (!cycle.isEmpty()) {
                throw PrerequisiteErrors.cycle(cycle);
            }
        } else if (VertexEdges.find(prerequisite, dependent) >= 0) {
            return;
        }
        VertexEdges.connect(prerequisite, dependent);
        if (dependent.boundary != null) {
            dependent.boundary.replaceInput(0, prerequisite.output());
            dependent.boundary.replaceDepth(0, prerequisite.depth + 1);
        }
        placements.inputsChanged(dependent);
        if (dependent.isHighPriority()) {
            propagatePriority(prerequisite, 1);
        }
    }

    /** Removes an edge, if it is there. */
    public void unlink(TickGraphVertex prerequisite, TickGraphVertex dependent) {
        int index = VertexEdges.find(prerequisite, dependent);
        if (index >= 0) {
            disconnect(dependent, index);
        }
    }

    /**
     * Ties a new function to the sets that its spec names. If that fails, the caller removes the function.
     *
     * @param manyCollections whether an edge could cross level collections at all
     * @throws IllegalArgumentException if that would close a cycle or cross level collections
     */
    public void joinSets(TickGraphVertex vertex, TickSpec spec, boolean manyCollections) {
        if (manyCollections) {
            forKnownSets(spec.sets(), set -> set.checkNewMember(vertex));
            forKnownSets(spec.afterSets(), set -> set.checkNewBeforeOrAfter(vertex));
            forKnownSets(spec.beforeSets(), set -> set.checkNewBeforeOrAfter(vertex));
        }
        // Incoming edges go first: while the vertex has no dependents, moving it moves nothing else.
        spec.afterSets().forEach(name -> link(set(name).exit(), vertex));
        spec.sets().forEach(name -> link(set(name).entry(), vertex));
        spec.sets().forEach(name -> link(vertex, set(name).exit()));
        spec.beforeSets().forEach(name -> link(vertex, set(name).entry()));
    }

    /** Brings the plan up to date for a frame that is about to start. */
    public void planFrame() {
        planAhead();
        framesPlanned++;
    }

    /** Does the next frame's planning early, so that its order can be shown. */
    public void planAhead() {
        placements.placeAll();
        if (shuffler != null) {
            shuffler.shuffle(vertices, framesPlanned);
            vertices.forEach(placements::markMoved);
            placements.placeAll();
        }
    }

    /** Brings the plan up to date between frames. */
    public void placeAll() {
        placements.placeAll();
    }

    /** Places the functions that were registered since the last barrier, and leaves all others where they are. */
    public void placeNewcomers() {
        placements.placeNewcomers();
    }

    /** Sets the count from which a shuffled frame takes its order, for a load. */
    public void setFramesPlanned(long frames) {
        framesPlanned = frames;
    }

    private void disconnect(TickGraphVertex dependent, int index) {
        TickGraphVertex prerequisite = dependent.prerequisites.get(index);
        VertexEdges.disconnect(dependent, index);
        if (dependent.boundary != null) {
            dependent.boundary.replaceInput(prerequisite.output(), 0);
            dependent.boundary.replaceDepth(prerequisite.depth + 1, 0);
        }
        placements.inputsChanged(dependent);
        if (dependent.isHighPriority()) {
            propagatePriority(prerequisite, -1);
        }
    }

    /** Counts one high-priority dependent more or fewer, and passes any change on to the prerequisites (rule P8). */
    private void propagatePriority(TickGraphVertex first, int change) {
        priorityChanges.push(first);
        while (!priorityChanges.isEmpty()) {
            TickGraphVertex vertex = priorityChanges.pop();
            boolean wasHighPriority = vertex.isHighPriority();
            vertex.highPriorityDependents += change;
            if (vertex.isHighPriority() != wasHighPriority) {
                placements.markMoved(vertex);
                for (int i = 0; i < vertex.prerequisites.size(); i++) {
                    priorityChanges.push(vertex.prerequisites.get(i));
                }
            }
        }
    }

    private void forKnownSets(List<String> names, Consumer<TickSetVertices> action) {
        names.stream().map(sets::get).filter(Objects::nonNull).forEach(action);
    }

    private TickSetVertices set(String name) {
        return sets.computeIfAbsent(
                name,
                key -> new TickSetVertices(
                        addToList(new TickGraphVertex(new TickSetBoundary(key, false))),
                        addToList(new TickGraphVertex(new TickSetBoundary(key, true)))));
    }

    private void dropIfUnused(@Nullable TickSetBoundary boundary) {
        if (boundary == null) {
            return;
        }
        TickSetVertices set = sets.get(boundary.setName());
        if (set != null && set.entry().isIsolated() && set.exit().isIsolated()) {
            sets.remove(boundary.setName());
            removeFromList(set.entry());
            removeFromList(set.exit());
        }
    }

    private TickGraphVertex addToList(TickGraphVertex vertex) {
        vertex.indexInGraph = vertices.size();
        vertices.add(vertex);
        return vertex;
    }

    private void removeFromList(TickGraphVertex vertex) {
        vertex.removed = true;
        TickGraphVertex last = vertices.remove(vertices.size() - 1);
        if (last != vertex) {
            last.indexInGraph = vertex.indexInGraph;
            vertices.set(vertex.indexInGraph, last);
        }
    }
}
