package dev.detent.tick.scheduler.plan;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickAccess;
import dev.detent.tick.TickAmbiguity;
import dev.detent.tick.TickHandle;
import dev.detent.tick.scheduler.access.AccessConflicts;
import dev.detent.tick.scheduler.graph.TickEdgeSnapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the functions that conflict and have no promised order (rule A6). It compares <i>kinds</i>, which are the
 * functions with one class and one declaration, and looks at single functions only where two kinds conflict.
 */
final class AmbiguityFinder {
    private static final int MOST_FOR_TWO_KINDS = 10;

    private final List<TickPlacementSnapshot> functions;
    private final DependentSearch search;
    private final Map<TickPlacementSnapshot, Integer> positions = new HashMap<>();

    /** By its two functions, since a pair may conflict in several ways. */
    private final Map<List<TickPlacementSnapshot>, UnorderedPair> found = new HashMap<>();

    private int limit;

    /** The functions are in running order. */
    AmbiguityFinder(List<TickPlacementSnapshot> functions, DependentSearch search) {
        this.functions = functions;
        this.search = search;
        functions.forEach(function -> positions.put(function, positions.size()));
    }

    List<TickAmbiguity> find() {
        for (Map<List<?>, List<TickPlacementSnapshot>> place : kindsByPlace().values()) {
            List<List<TickPlacementSnapshot>> kinds = List.copyOf(place.values());
            for (int one = 0; one < kinds.size(); one++) {
                for (int other = one; other < kinds.size(); other++) {
                    compare(kinds.get(one), kinds.get(other));
                }
            }
        }
        return foundInRunningOrder();
    }

    /** Finds only the pairs that include one function. */
    List<TickAmbiguity> findWith(TickPlacementSnapshot function) {
        if (function.spec().access().isPresent()) {
            requireNonNull(kindsByPlace().get(placeOf(function)))
                    .values()
                    .forEach(kind -> compare(List.of(function), kind));
        }
        return foundInRunningOrder();
    }

    private Map<List<?>, Map<List<?>, List<TickPlacementSnapshot>>> kindsByPlace() {
        Map<List<?>, Map<List<?>, List<TickPlacementSnapshot>>> kindsByPlace = new LinkedHashMap<>();
        for (TickPlacementSnapshot function : functions) {
            if (function.spec().access().isPresent()) {
                kindsByPlace
                        .computeIfAbsent(placeOf(function), place -> new LinkedHashMap<>())
                        .computeIfAbsent(kindOf(function), kind -> new ArrayList<>())
                        .add(function);
            }
        }
        return kindsByPlace;
    }

    /** Different groups and priorities have a promised order. */
    private static List<?> placeOf(TickPlacementSnapshot function) {
        return List.of(function.collection(), function.startGroup(), function.isHighPriority());
    }

    private static List<?> kindOf(TickPlacementSnapshot function) {
        return List.of(function.type(), function.spec().access().orElseThrow());
    }

    private List<TickAmbiguity> foundInRunningOrder() {
        return found.values().stream()
                .sorted(Comparator.comparingInt((UnorderedPair pair) -> positionOf(pair.earlier))
                        .thenComparingInt(pair -> positionOf(pair.later)))
                .map(TickAmbiguity.class::cast)
                .toList();
    }

    private void compare(List<TickPlacementSnapshot> one, List<TickPlacementSnapshot> other) {
        limit = found.size() + MOST_FOR_TWO_KINDS;
        AccessConflicts conflicts = new AccessConflicts(
                one.get(0).type(), accessOf(one), other.get(0).type(), accessOf(other));
        String overClass = conflicts.overAnyInstance();
        if (overClass != null) {
            findAmongAll(one, other, overClass, false);
            findAmongAll(other, one, overClass, false);
            return;
        }
        // Parallel functions of one depth all see the poses from before any of them moved (rule A4).
        boolean staged = accessOf(one).isParallel() && accessOf(other).isParallel();
        // Functions that belong to no actor may share their own objects, unless they are of one class.
        findOnOneActor(
                one,
                other,
                conflicts.overOwnActor(),
                false,
                function -> conflicts.type() == conflicts.otherType() && function.ownActor() == null
                        ? List.of()
                        : Collections.singletonList(function.ownActor()));
        findOnOneActor(one, other, conflicts.overFirstsPose(), staged, AmbiguityFinder::actorAndAncestors);
        findOnOneActor(other, one, conflicts.reversed().overFirstsPose(), staged, AmbiguityFinder::actorAndAncestors);
        String overPoses = conflicts.overPoses();
        if (overPoses != null) {
            findAmongAll(one, other, overPoses, staged);
            findAmongAll(other, one, overPoses, staged);
        }
    }

    /** Compares each function of one kind with those of the other that belong to some actors. */
    private void findOnOneActor(
            List<TickPlacementSnapshot> one,
            List<TickPlacementSnapshot> other,
            @Nullable String conflict,
            boolean staged,
            Function<TickPlacementSnapshot, List<?>> actorsOf) {
        if (conflict == null) {
            return;
        }
        Map<@Nullable Object, List<TickPlacementSnapshot>> othersByActor = new HashMap<>();
        other.forEach(function -> othersByActor
                .computeIfAbsent(function.ownActor(), actor -> new ArrayList<>())
                .add(function));
        Map<@Nullable Object, List<TickPlacementSnapshot>> onesByActor = new LinkedHashMap<>();
        for (TickPlacementSnapshot function : one) {
            for (Object actor : actorsOf.apply(function)) {
                onesByActor.computeIfAbsent(actor, key -> new ArrayList<>()).add(function);
            }
        }
        onesByActor.forEach((actor, ones) -> {
            List<TickPlacementSnapshot> others = othersByActor.getOrDefault(actor, List.of());
            findAmongAll(ones, others, conflict, staged);
            findAmongAll(others, ones, conflict, staged);
        });
    }

    /** Finds the pairs in which a function of the second list runs after one of the first, but does not wait for it. */
    private void findAmongAll(
            List<TickPlacementSnapshot> firsts, List<TickPlacementSnapshot> seconds, String conflict, boolean staged) {
        Map<Set<Integer>, Deque<TickPlacementSnapshot>> missedByLongLists = new HashMap<>();
        int from = 0;
        for (int i = 0; i < firsts.size() && found.size() < limit; i++) {
            TickPlacementSnapshot first = firsts.get(i);
            while (from < seconds.size()
                    && (staged
                            ? seconds.get(from).depth() <= first.depth()
                            : positionOf(seconds.get(from)) <= positionOf(first))) {
                from++;
            }
            if (from == seconds.size()) {
                return;
            }
            List<TickPlacementSnapshot> later = seconds.subList(from, seconds.size());
            if (i + 1 == firsts.size() || !findUpToNext(first, firsts.get(i + 1), later, conflict)) {
                findInAllDepths(first, later, missedByLongLists, conflict);
            }
        }
    }

    /**
     * If the next function to search from waits for the first, or has the same dependents, its search covers everything
     * deeper than itself. Then this searches the rest and returns true. So a long chain takes linear time.
     */
    private boolean findUpToNext(
            TickPlacementSnapshot first,
            TickPlacementSnapshot next,
            List<TickPlacementSnapshot> later,
            String conflict) {
        Set<TickPlacementSnapshot> reached = search.dependents(first, next.depth());
        if (!reached.contains(next) && !isOrderedLike(first, next)) {
            return false;
        }
        addUnreached(first, later, reached, next.depth(), conflict);
        return true;
    }

    /**
     * {@code missedByLongLists} remembers which of the later functions each choice of long lists does not lead to. So a
     * crowd that is ordered through one set takes linear time.
     */
    private void findInAllDepths(
            TickPlacementSnapshot first,
            List<TickPlacementSnapshot> later,
            Map<Set<Integer>, Deque<TickPlacementSnapshot>> missedByLongLists,
            String conflict) {
        long maxDepth = later.get(later.size() - 1).depth();
        DependentSearch.Reached near = search.nearDependents(first, maxDepth);
        Deque<TickPlacementSnapshot> missed = missedByLongLists.computeIfAbsent(near.longLists(), lists -> {
            Deque<TickPlacementSnapshot> rest = new ArrayDeque<>(later);
            rest.removeAll(search.reachedThrough(lists, maxDepth));
            return rest;
        });
        while (!missed.isEmpty() && positionOf(missed.getFirst()) < positionOf(later.get(0))) {
            missed.removeFirst();
        }
        addUnreached(first, missed, near.functions(), maxDepth, conflict);
    }

    private void addUnreached(
            TickPlacementSnapshot first,
            Iterable<TickPlacementSnapshot> later,
            Set<TickPlacementSnapshot> reached,
            long maxDepth,
            String conflict) {
        for (TickPlacementSnapshot second : later) {
            if (second.depth() > maxDepth || found.size() >= limit) {
                return;
            }
            if (!reached.contains(second)) {
                found.putIfAbsent(List.of(first, second), new UnorderedPair(first, second, conflict));
            }
        }
    }

    private boolean isOrderedLike(TickPlacementSnapshot one, TickPlacementSnapshot other) {
        return one.dependentEdges() != TickEdgeSnapshot.NONE
                && search.dependentsKey(one).equals(search.dependentsKey(other));
    }

    private int positionOf(TickPlacementSnapshot function) {
        return requireNonNull(positions.get(function));
    }

    private static TickAccess accessOf(List<TickPlacementSnapshot> kind) {
        return kind.get(0).spec().access().orElseThrow();
    }

    private static List<?> actorAndAncestors(TickPlacementSnapshot function) {
        return Stream.concat(Stream.ofNullable(function.ownActor()), function.ancestors().stream())
                .toList();
    }

    private record UnorderedPair(TickPlacementSnapshot earlier, TickPlacementSnapshot later, String conflict)
            implements TickAmbiguity {
        @Override
        public TickHandle first() {
            return earlier.handle();
        }

        @Override
        public TickHandle second() {
            return later.handle();
        }

        @Override
        public String toString() {
            String first = '"' + earlier.spec().name() + '"';
            String second = '"' + later.spec().name() + '"';
            return first + " and " + second + " conflict over " + conflict + ", and have no order; let " + second
                    + " run after " + first;
        }
    }
}
