package dev.detent.tick.scheduler.graph;

import java.util.List;
import java.util.StringJoiner;

/** The errors for edges that cannot be. */
public final class Refusals {
    private Refusals() {}

    /** Refuses an edge across level collections (W3); {@code how} may say what makes the edge. */
    public static void requireOneCollection(Placeable one, Placeable other, String how) {
        if (one.collection() != other.collection()) {
            throw new IllegalArgumentException("Cannot order \"" + one + "\" against \"" + other + '"' + how
                    + ": they are in different level collections.");
        }
    }

    /** The path runs from the new edge's prerequisite to its dependent, each vertex waiting for the next. */
    static IllegalArgumentException cycle(List<Vertex> path) {
        Vertex prerequisite = path.get(0);
        Vertex dependent = path.get(path.size() - 1);
        StringJoiner loop = new StringJoiner(" -> ");
        if (dependent.hub == null) {
            loop.add(dependent.toString());
        }
        path.forEach(vertex -> loop.add(vertex.toString()));
        if (dependent.hub != null) {
            loop.add(prerequisite.toString());
        }
        return new IllegalArgumentException(
                "Cannot " + wish(prerequisite, dependent) + ": that would close the cycle " + loop + ".");
    }

    private static String wish(Vertex prerequisite, Vertex dependent) {
        if (dependent.hub == null) {
            return "run \"" + dependent + "\" after \"" + prerequisite + '"';
        }
        return (dependent.hub.isExit() ? "put \"" + prerequisite + "\" in" : "run \"" + prerequisite + "\" before")
                + " the set \"" + dependent.hub.set() + '"';
    }
}
