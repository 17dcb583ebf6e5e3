package dev.detent.tick.scheduler.graph;

import static java.util.Objects.requireNonNull;

/**
 * The entry and exit vertices of a set, with the check that the set orders nothing across level collections. Once a set
 * has both members and functions before or after it, all of those are in one collection, so checking one is enough.
 */
record TickSetVertices(TickGraphVertex entry, TickGraphVertex exit) {
    void checkNewMember(TickGraphVertex member) {
        boolean checkOnlyFirst = exit.prerequisites.size() > 0;
        check(member, entry.prerequisites, checkOnlyFirst);
        check(member, exit.dependents, checkOnlyFirst);
    }

    void checkNewBeforeOrAfter(TickGraphVertex function) {
        check(function, exit.prerequisites, entry.prerequisites.size() + exit.dependents.size() > 0);
    }

    private void check(TickGraphVertex newcomer, VertexEdges others, boolean checkOnlyFirst) {
        for (int i = 0; i < (checkOnlyFirst ? Math.min(1, others.size()) : others.size()); i++) {
            PrerequisiteErrors.requireOneCollection(
                    requireNonNull(newcomer.function), requireNonNull(others.get(i).function), " through " + exit);
        }
    }
}
