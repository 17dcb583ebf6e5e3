package dev.detent.tick.scheduler.graph;

import java.util.List;
import java.util.StringJoiner;

/** Builds the errors for prerequisites that would close a cycle or cross level collections. */
public final class PrerequisiteErrors {
    private PrerequisiteErrors() {}

    /** Refuses an edge across level collections (rule W3). {@code how} may name the set that makes the edge. */
    public static void requireOneCollection(PlaceableFunction one, PlaceableFunction other, String how) {
        if (one.collection() != other.collection()) {
            throw new IllegalArgumentException("Cannot order \"" + one + "\" against \"" + other + '"' + how
                    + ": they are in different level collections.");
        }
    }

    /** The path runs from the new edge's prerequisite to its dependent, each vertex waiting for the next. */
    static IllegalArgumentException cycle(List<TickGraphVertex> path) {
        TickGraphVertex prerequisite = path.get(0);
        TickGraphVertex dependent = path.get(path.size() - 1);
        StringJoiner loop = new StringJoiner(" -> ");
        if (dependent.boundary == null) {
            loop.add(dependent.toString());
        }
        path.forEach(vertex -> loop.add(vertex.toString()));
        if (dependent.boundary != null) {
            loop.add(prerequisite.toString());
        }
        return new IllegalArgumentException(
                "Cannot " + describeEdge(prerequisite, dependent) + ": that would close the cycle " + loop + ".");
    }

    private static String describeEdge(TickGraphVertex prerequisite, TickGraphVertex dependent) {
        if (dependent.boundary == null) {
            return "run \"" + dependent + "\" after \"" + prerequisite + '"';
        }
        return (dependent.boundary.isExit() ? "put \"" + prerequisite + "\" in" : "run \"" + prerequisite + "\" before")
                + " the set \"" + dependent.boundary.setName() + '"';
    }
}
