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

/**
 * Follows the edges in a snapshot of the plan. Many searches lead through one <i>long list</i> of dependents, such as a
 * set's members. So a search can stop at those, for its caller to follow them only once.
 */
final class DependentSearch {
    private static final int LONG_LIST = 8;

    private final Map<TickHandle, TickPlacementSnapshot> byHandle;
    private final Map<List<TickHandle>, Integer> listNumbers = new IdentityHashMap<>();
    private final List<List<TickHandle>> listsByNumber = new ArrayList<>();

    /** What a search found: some functions, and the numbers of the long lists that it did not follow. */
    record Reached(Set<TickPlacementSnapshot> functions, Set<Integer> longLists) {}

    DependentSearch(Map<TickHandle, TickPlacementSnapshot> byHandle) {
        this.byHandle = byHandle;
    }

    /** All the functions, down to a depth, that wait for one function directly or indirectly. */
    Set<TickPlacementSnapshot> dependents(TickPlacementSnapshot start, long maxDepth) {
        return follow(dependentLists(start, maxDepth), maxDepth, false).functions();
    }

    /** Like {@link #dependents}, but stops at long lists. */
    Reached nearDependents(TickPlacementSnapshot start, long maxDepth) {
        return follow(dependentLists(start, maxDepth), maxDepth, true);
    }

    /** The functions, down to a depth, that are in some long lists or wait for one that is. */
    Set<TickPlacementSnapshot> reachedThrough(Set<Integer> longLists, long maxDepth) {
        return follow(longLists.stream().map(listsByNumber::get).toList(), maxDepth, false)
                .functions();
    }

    /** A key that is equal for functions with the same direct dependents, and is quick to compare for large sets. */
    Object dependentsKey(TickPlacementSnapshot function) {
        List<Object> key = new ArrayList<>(function.dependentEdges().direct());
        function.dependentEdges().members().forEach(set -> key.add(numberOf(set)));
        return key;
    }

    private Reached follow(List<List<TickHandle>> lists, long maxDepth, boolean stopsAtLongLists) {
        Reached reached = new Reached(new HashSet<>(), new HashSet<>());
        Set<List<TickHandle>> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<List<TickHandle>> open = new ArrayDeque<>(lists);
        while (!open.isEmpty()) {
            List<TickHandle> list = open.remove();
            if (stopsAtLongLists && list.size() >= LONG_LIST) {
                reached.longLists().add(numberOf(list));
            } else if (visited.add(list)) {
                for (TickHandle handle : list) {
                    TickPlacementSnapshot dependent = requireNonNull(byHandle.get(handle));
                    if (dependent.depth() <= maxDepth && reached.functions().add(dependent)) {
                        open.addAll(dependentLists(dependent, maxDepth));
                    }
                }
            }
        }
        return reached;
    }

    private int numberOf(List<TickHandle> list) {
        return listNumbers.computeIfAbsent(list, unseen -> {
            listsByNumber.add(unseen);
            return listsByNumber.size() - 1;
        });
    }

    private static List<List<TickHandle>> dependentLists(TickPlacementSnapshot function, long maxDepth) {
        if (function.depth() >= maxDepth) {
            return List.of();
        }
        List<List<TickHandle>> lists = new ArrayList<>(function.dependentEdges().members());
        lists.add(function.dependentEdges().direct());
        return lists;
    }
}
