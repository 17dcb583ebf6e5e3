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
 * The graph of prerequisites between the rows of a plan. Where a set has several rows before it and several after it,
 * it becomes a node of its own, so that it needs m + n edges instead of m * n.
 *
 * @param rows the first nodes, numbered from 0
 * @param sets the remaining nodes, numbered on from the rows
 */
public record PrerequisiteGraph(List<PlanRow> rows, List<SetNode> sets, List<Edge> edges) {
    /**
     * The node for the start or the end of a set.
     *
     * @param firstRow the first row that waits there
     */
    public record SetNode(String label, int firstRow) {}

    /**
     * An edge from a prerequisite to its dependent.
     *
     * @param set the set that causes the edge; empty for a direct prerequisite
     * @param demotes whether it moved the dependent to a later group
     */
    public record Edge(int from, int to, String set, boolean demotes) {}

    /** The graph of some rows. Edges to functions outside them are left out. */
    public static PrerequisiteGraph of(List<PlanRow> rows) {
        Map<TickHandle, Integer> nodes = new IdentityHashMap<>();
        Map<String, SetBoundary> starts = new LinkedHashMap<>();
        Map<String, SetBoundary> ends = new LinkedHashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            int node = i;
            for (TickPlacement member : rows.get(i).members()) {
                nodes.put(member.handle(), node);
                TickSpec spec = member.spec();
                spec.beforeSets()
                        .forEach(set -> SetBoundary.of(starts, set).earlier.add(node));
                spec.sets().forEach(set -> SetBoundary.of(starts, set).later.add(node));
                spec.sets().forEach(set -> SetBoundary.of(ends, set).earlier.add(node));
                spec.afterSets().forEach(set -> SetBoundary.of(ends, set).later.add(node));
            }
        }
        EdgeBuilder builder = new EdgeBuilder(rows, nodes);
        builder.addDirectEdges();
        starts.forEach((set, boundary) -> builder.addSet(set, "start of set " + set, boundary));
        ends.forEach((set, boundary) -> builder.addSet(set, "end of set " + set, boundary));
        return new PrerequisiteGraph(rows, builder.sets, List.copyOf(builder.edges));
    }

    /** The rows that must run before, and those that must run after, the start or the end of a set. */
    private record SetBoundary(Set<Integer> earlier, Set<Integer> later) {
        static SetBoundary of(Map<String, SetBoundary> bySet, String set) {
            return bySet.computeIfAbsent(set, absent -> new SetBoundary(new LinkedHashSet<>(), new LinkedHashSet<>()));
        }
    }

    private static final class EdgeBuilder {
        private final List<PlanRow> rows;
        private final Map<TickHandle, Integer> nodes;
        private final List<SetNode> sets = new ArrayList<>();
        private final Set<Edge> edges = new LinkedHashSet<>();

        EdgeBuilder(List<PlanRow> rows, Map<TickHandle, Integer> nodes) {
            this.rows = rows;
            this.nodes = nodes;
        }

        void addDirectEdges() {
            for (int to = 0; to < rows.size(); to++) {
                for (TickPlacement member : rows.get(to).members()) {
                    for (TickHandle prerequisite : member.spec().prerequisites()) {
                        Integer from = nodes.get(prerequisite);
                        if (from != null) {
                            edges.add(new Edge(from, to, "", from == demoter(to)));
                        }
                    }
                }
            }
        }

        void addSet(String set, String label, SetBoundary boundary) {
            if (boundary.earlier.size() < 2 || boundary.later.size() < 2) {
                for (int from : boundary.earlier) {
                    boundary.later.forEach(to -> edges.add(new Edge(from, to, set, from == demoter(to))));
                }
                return;
            }
            int setNode = rows.size() + sets.size();
            sets.add(new SetNode(label, boundary.later.iterator().next()));
            Set<Integer> demoters = boundary.later.stream().map(this::demoter).collect(Collectors.toSet());
            boundary.earlier.forEach(from -> edges.add(new Edge(from, setNode, set, demoters.contains(from))));
            boundary.later.forEach(to -> edges.add(new Edge(setNode, to, set, boundary.earlier.contains(demoter(to)))));
        }

        /** The node whose function demoted this one, or -1. */
        private int demoter(int node) {
            List<TickHandle> chain = rows.get(node).first().demotedBy();
            return chain.isEmpty() ? -1 : nodes.getOrDefault(chain.get(0), -1);
        }
    }
}
