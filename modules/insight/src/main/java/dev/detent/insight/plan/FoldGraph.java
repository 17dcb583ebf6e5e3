package dev.detent.insight.plan;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TickPlacement;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The prerequisites among folds. A set with several folds on both of its sides is a node of its own, so that its edges
 * number members plus dependents, and not their product.
 *
 * @param folds the nodes from 0
 * @param sets the nodes after those
 */
public record FoldGraph(List<Fold> folds, List<Junction> sets, List<Edge> edges) {
    /**
     * One end of a set.
     *
     * @param firstFold the first fold that waits there
     */
    public record Junction(String label, int firstFold) {}

    /**
     * From a prerequisite to its dependent.
     *
     * @param set the set that makes it; empty for a direct one
     * @param demotes whether it moved the dependent to a later group
     */
    public record Edge(int from, int to, String set, boolean demotes) {}

    /** The graph of some folds. Edges to functions outside them are left out. */
    public static FoldGraph of(List<Fold> folds) {
        Map<TickHandle, Integer> nodes = new IdentityHashMap<>();
        Map<String, Sides> starts = new LinkedHashMap<>();
        Map<String, Sides> ends = new LinkedHashMap<>();
        for (int i = 0; i < folds.size(); i++) {
            int node = i;
            for (TickPlacement member : folds.get(i).members()) {
                nodes.put(member.handle(), node);
                TickSpec spec = member.spec();
                spec.beforeSets().forEach(set -> Sides.of(starts, set).earlier.add(node));
                spec.sets().forEach(set -> Sides.of(starts, set).later.add(node));
                spec.sets().forEach(set -> Sides.of(ends, set).earlier.add(node));
                spec.afterSets().forEach(set -> Sides.of(ends, set).later.add(node));
            }
        }
        Wiring wiring = new Wiring(folds, nodes);
        wiring.addDirectEdges();
        starts.forEach((set, sides) -> wiring.addSet(set, "start of set " + set, sides));
        ends.forEach((set, sides) -> wiring.addSet(set, "end of set " + set, sides));
        return new FoldGraph(folds, wiring.sets, List.copyOf(wiring.edges));
    }

    private record Sides(Set<Integer> earlier, Set<Integer> later) {
        static Sides of(Map<String, Sides> bySet, String set) {
            return bySet.computeIfAbsent(set, absent -> new Sides(new LinkedHashSet<>(), new LinkedHashSet<>()));
        }
    }

    private static final class Wiring {
        private final List<Fold> folds;
        private final Map<TickHandle, Integer> nodes;
        private final List<Junction> sets = new ArrayList<>();
        private final Set<Edge> edges = new LinkedHashSet<>();

        Wiring(List<Fold> folds, Map<TickHandle, Integer> nodes) {
            this.folds = folds;
            this.nodes = nodes;
        }

        void addDirectEdges() {
            for (int to = 0; to < folds.size(); to++) {
                for (TickPlacement member : folds.get(to).members()) {
                    for (TickHandle prerequisite : member.spec().prerequisites()) {
                        Integer from = nodes.get(prerequisite);
                        if (from != null) {
                            edges.add(new Edge(from, to, "", from == demoter(to)));
                        }
                    }
                }
            }
        }

        void addSet(String set, String label, Sides sides) {
            if (sides.earlier.size() < 2 || sides.later.size() < 2) {
                for (int from : sides.earlier) {
                    sides.later.forEach(to -> edges.add(new Edge(from, to, set, from == demoter(to))));
                }
                return;
            }
            int junction = folds.size() + sets.size();
            sets.add(new Junction(label, sides.later.iterator().next()));
            Set<Integer> demoters = sides.later.stream().map(this::demoter).collect(Collectors.toSet());
            sides.earlier.forEach(from -> edges.add(new Edge(from, junction, set, demoters.contains(from))));
            sides.later.forEach(to -> edges.add(new Edge(junction, to, set, sides.earlier.contains(demoter(to)))));
        }

        private int demoter(int node) {
            List<TickHandle> chain = folds.get(node).first().demotedBy();
            return chain.isEmpty() ? -1 : nodes.getOrDefault(chain.get(0), -1);
        }
    }
}
