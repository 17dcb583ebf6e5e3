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
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The live graph. Its ranks are always an order of its edges, so most new edges need no search for a cycle, and they
 * double as the plan's depths. Ranks move only when an edge forces them to, which slowly splits the batches; once the
 * changes add up to a few times the graph's size, all ranks are worked out afresh.
 */
public final class TickGraph {
    private static final int WEAR_PER_VERTEX = 2;

    private final List<Vertex> vertices = new ArrayList<>();
    private final Placer placer = new Placer();
    private final RankRepair repair = new RankRepair(this::shifted);
    private final Deque<Vertex> priorityChanges = new ArrayDeque<>();
    private final Map<String, SetHubs> sets = new HashMap<>();
    private final @Nullable RandomGenerator shuffle;
    private long wear;
    private boolean shuffledAhead;

    /** With a random source, each frame gets another of the orders that the edges allow. */
    public TickGraph(@Nullable RandomGenerator shuffle) {
        this.shuffle = shuffle;
    }

    /** Whether even functions without edges need a vertex. */
    public boolean shuffles() {
        return shuffle != null;
    }

    /**
     * Adds a function, which has so far been placed as one without edges.
     *
     * @param newcomer whether it was registered during this frame and has not reached a barrier
     */
    public Vertex add(Placeable function, boolean newcomer) {
        Vertex vertex = enlist(new Vertex(function));
        if (shuffle != null) {
            vertex.rank = shuffle.nextInt(vertices.size());
        }
        if (newcomer) {
            placer.arrivedInFrame(vertex);
        }
        return vertex;
    }

    /** Removes a function with its edges, and the sets that nothing mentions any more. */
    public void remove(Vertex vertex) {
        while (vertex.dependents.size() > 0) {
            int last = vertex.dependents.size() - 1;
            Vertex dependent = vertex.dependents.get(last);
            disconnect(dependent, vertex.dependents.twin(last));
            dropIfUnused(dependent.hub);
        }
        while (vertex.prerequisites.size() > 0) {
            int last = vertex.prerequisites.size() - 1;
            Vertex prerequisite = vertex.prerequisites.get(last);
            disconnect(vertex, last);
            dropIfUnused(prerequisite.hub);
        }
        delist(vertex);
    }

    /**
     * Adds an edge, unless it is there.
     *
     * @throws IllegalArgumentException if it would close a cycle
     */
    public void link(Vertex prerequisite, Vertex dependent) {
        if (prerequisite.rank >= dependent.rank) {
            List<Vertex> cycle =
                    prerequisite == dependent ? List.of(dependent) : repair.makeRoom(prerequisite, dependent);
            if (!cycle.isEmpty()) {
                throw Refusals.cycle(cycle);
            }
        } else if (Edges.find(prerequisite, dependent) >= 0) {
            return;
        }
        Edges.connect(prerequisite, dependent);
        if (dependent.hub != null) {
            dependent.hub.replaceInput(0, prerequisite.output());
        }
        placer.inputsChanged(dependent);
        if (dependent.isUrgent()) {
            passPriority(prerequisite, 1);
        }
    }

    /** Removes an edge, if it is there. */
    public void unlink(Vertex prerequisite, Vertex dependent) {
        int index = Edges.find(prerequisite, dependent);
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
    public void joinSets(Vertex vertex, TickSpec spec, boolean manyCollections) {
        if (manyCollections) {
            forKnownSets(spec.sets(), set -> set.checkNewMember(vertex));
            forKnownSets(spec.afterSets(), set -> set.checkNewNeighbour(vertex));
            forKnownSets(spec.beforeSets(), set -> set.checkNewNeighbour(vertex));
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
        shuffledAhead = false;
    }

    /** Does between frames what the next frame's start would do, so that its order can be told. */
    public void planAhead() {
        if (shuffle != null && !shuffledAhead) {
            Layering.shuffle(vertices, shuffle, placer::moved);
            shuffledAhead = true;
        } else if (shuffle == null && wear > (long) WEAR_PER_VERTEX * vertices.size()) {
            Layering.tighten(vertices, placer::moved);
            wear = 0;
        }
        placer.placeAll();
    }

    /** Brings the plan up to date between frames. */
    public void placeAll() {
        placer.placeAll();
    }

    /** Places the functions that were registered since the last barrier, and leaves all others where they are. */
    public void placeNewcomers() {
        placer.placeNewcomers();
    }

    private void disconnect(Vertex dependent, int index) {
        Vertex prerequisite = dependent.prerequisites.get(index);
        Edges.disconnect(dependent, index);
        if (dependent.hub != null) {
            dependent.hub.replaceInput(prerequisite.output(), 0);
        }
        placer.inputsChanged(dependent);
        if (dependent.isUrgent()) {
            passPriority(prerequisite, -1);
        }
        wear++;
    }

    /** Counts one urgent dependent more or fewer, and follows the change upstream as far as it matters (P8). */
    private void passPriority(Vertex first, int change) {
        priorityChanges.push(first);
        while (!priorityChanges.isEmpty()) {
            Vertex vertex = priorityChanges.pop();
            boolean wasUrgent = vertex.isUrgent();
            vertex.urgentDependents += change;
            if (vertex.isUrgent() != wasUrgent) {
                placer.moved(vertex);
                for (int i = 0; i < vertex.prerequisites.size(); i++) {
                    priorityChanges.push(vertex.prerequisites.get(i));
                }
            }
        }
    }

    private void shifted(Vertex vertex) {
        placer.moved(vertex);
        wear++;
    }

    private void forKnownSets(List<String> names, Consumer<SetHubs> action) {
        names.stream().map(sets::get).filter(Objects::nonNull).forEach(action);
    }

    private SetHubs set(String name) {
        return sets.computeIfAbsent(
                name,
                key -> new SetHubs(enlist(new Vertex(new Hub(key, false))), enlist(new Vertex(new Hub(key, true)))));
    }

    private void dropIfUnused(@Nullable Hub hub) {
        SetHubs set = hub == null ? null : sets.get(hub.set());
        if (hub != null && set != null && set.entry().isIsolated() && set.exit().isIsolated()) {
            sets.remove(hub.set());
            delist(set.entry());
            delist(set.exit());
        }
    }

    private Vertex enlist(Vertex vertex) {
        vertex.indexInGraph = vertices.size();
        vertices.add(vertex);
        return vertex;
    }

    private void delist(Vertex vertex) {
        vertex.removed = true;
        Vertex last = vertices.remove(vertices.size() - 1);
        if (last != vertex) {
            last.indexInGraph = vertex.indexInGraph;
            vertices.set(vertex.indexInGraph, last);
        }
    }
}
