package dev.detent.tick.scheduler.graph;

import dev.detent.tick.TickHandle;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A copy of one function's prerequisites, or of its dependents. The functions on one side of a set share one list of
 * those on the other side, so a copy of the whole graph is no larger than the graph.
 *
 * @param direct the functions at the ends of its own edges
 * @param members for each set that it is tied to, the functions on the other side
 */
public record TickEdgeSnapshot(List<TickHandle> direct, List<List<TickHandle>> members) {
    /** The snapshot of a function without edges. */
    public static final TickEdgeSnapshot NONE = new TickEdgeSnapshot(List.of(), List.of());

    /** The functions that one waits for directly, and not through a set. */
    public static List<TickHandle> directPrerequisites(TickGraphVertex function) {
        return EdgeCopier.functions(function.prerequisites);
    }

    /** All of them, each once. */
    public List<TickHandle> all() {
        return members.isEmpty()
                ? direct
                : Stream.concat(direct.stream(), members.stream().flatMap(List::stream))
                        .distinct()
                        .toList();
    }

    /** Copies edges out of the graph. It caches the members of sets, so the graph must not change meanwhile. */
    public static final class EdgeCopier {
        private final Map<VertexEdges, List<TickHandle>> beyondBoundaries = new IdentityHashMap<>();

        public TickEdgeSnapshot prerequisites(TickGraphVertex function) {
            return copy(function, vertex -> vertex.prerequisites);
        }

        public TickEdgeSnapshot dependents(TickGraphVertex function) {
            return copy(function, vertex -> vertex.dependents);
        }

        private TickEdgeSnapshot copy(TickGraphVertex function, Function<TickGraphVertex, VertexEdges> direction) {
            VertexEdges edges = direction.apply(function);
            List<List<TickHandle>> members = new ArrayList<>();
            for (int i = 0; i < edges.size(); i++) {
                if (edges.get(i).boundary != null) {
                    members.add(beyondBoundaries.computeIfAbsent(direction.apply(edges.get(i)), EdgeCopier::functions));
                }
            }
            return edges.size() == 0 ? NONE : new TickEdgeSnapshot(functions(edges), List.copyOf(members));
        }

        private static List<TickHandle> functions(VertexEdges edges) {
            List<TickHandle> functions = new ArrayList<>();
            for (int i = 0; i < edges.size(); i++) {
                PlaceableFunction function = edges.get(i).function;
                if (function != null) {
                    functions.add(function);
                }
            }
            return List.copyOf(functions);
        }
    }
}
