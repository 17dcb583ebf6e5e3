package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Follows the edges in a snapshot of the plan. */
final class DependentSearch {
    private final Map<TickHandle, TickPlacementSnapshot> byHandle;
    private final Map<List<TickHandle>, Integer> setNumbers = new IdentityHashMap<>();

    DependentSearch(Map<TickHandle, TickPlacementSnapshot> byHandle) {
        this.byHandle = byHandle;
    }

    /** All the functions, down to a depth, that wait for one function directly or indirectly. */
    Set<TickPlacementSnapshot> dependents(TickPlacementSnapshot start, long maxDepth) {
        Set<TickPlacementSnapshot> reached = new HashSet<>();
        Set<List<TickHandle>> visitedSets = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<TickPlacementSnapshot> open = new ArrayDeque<>(List.of(start));
        Consumer<TickHandle> visit = handle -> {
            TickPlacementSnapshot dependent = requireNonNull(byHandle.get(handle));
            if (dependent.depth() <= maxDepth && reached.add(dependent)) {
                open.add(dependent);
            }
        };
        while (!open.isEmpty()) {
            TickPlacementSnapshot next = open.remove();
            if (next.depth() < maxDepth) {
                next.dependentEdges().direct().forEach(visit);
                next.dependentEdges().members().stream()
                        .filter(visitedSets::add)
                        .forEach(set -> set.forEach(visit));
            }
        }
        return reached;
    }

    /** A key that is equal for functions with the same direct dependents, and is quick to compare for large sets. */
    Object dependentsKey(TickPlacementSnapshot function) {
        List<Object> key = new ArrayList<>(function.dependentEdges().direct());
        for (List<TickHandle> set : function.dependentEdges().members()) {
            key.add(setNumbers.computeIfAbsent(set, unseen -> setNumbers.size()));
        }
        return key;
    }
}
