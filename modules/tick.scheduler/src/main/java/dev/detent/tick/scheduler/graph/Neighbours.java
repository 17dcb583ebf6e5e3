package dev.detent.tick.scheduler.graph;

import dev.detent.tick.TickHandle;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A copy of one function's edges in one direction. All functions on one side of a set share the list of those on the
 * other, so a copy of the whole graph costs members plus dependents, as the graph does.
 *
 * @param direct the functions at the ends of its own edges
 * @param members the functions beyond each hub that it is tied to
 */
public record Neighbours(List<TickHandle> direct, List<List<TickHandle>> members) {
    /** Of a function without edges. */
    public static final Neighbours NONE = new Neighbours(List.of(), List.of());

    /** All of them, each once. */
    public List<TickHandle> all() {
        return members.isEmpty()
                ? direct
                : Stream.concat(direct.stream(), members.stream().flatMap(List::stream))
                        .distinct()
                        .toList();
    }

    /** Copies edges out of a graph that does not change meanwhile. */
    public static final class Copier {
        private final Map<Edges, List<TickHandle>> beyondHubs = new IdentityHashMap<>();

        /** What a function waits for. */
        public Neighbours prerequisites(Vertex function) {
            return copy(function, vertex -> vertex.prerequisites);
        }

        /** What waits for a function. */
        public Neighbours dependents(Vertex function) {
            return copy(function, vertex -> vertex.dependents);
        }

        private Neighbours copy(Vertex function, Function<Vertex, Edges> direction) {
            Edges edges = direction.apply(function);
            List<List<TickHandle>> members = new ArrayList<>();
            for (int i = 0; i < edges.size(); i++) {
                if (edges.get(i).hub != null) {
                    members.add(beyondHubs.computeIfAbsent(direction.apply(edges.get(i)), Copier::functions));
                }
            }
            return edges.size() == 0 ? NONE : new Neighbours(functions(edges), List.copyOf(members));
        }

        private static List<TickHandle> functions(Edges edges) {
            List<TickHandle> functions = new ArrayList<>();
            for (int i = 0; i < edges.size(); i++) {
                Placeable function = edges.get(i).function;
                if (function != null) {
                    functions.add(function);
                }
            }
            return List.copyOf(functions);
        }
    }
}
