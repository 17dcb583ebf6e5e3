package dev.detent.tick.scheduler.graph;

import static java.util.Objects.requireNonNull;

/**
 * The two hubs of a set, and the check that it makes no edge across level collections. Its neighbours are the functions
 * that run before or after it. Once it has both members and neighbours they all share a collection, so one of them can
 * speak for the rest.
 */
record SetHubs(Vertex entry, Vertex exit) {
    void checkNewMember(Vertex member) {
        boolean oneSpeaksForAll = exit.prerequisites.size() > 0;
        check(member, entry.prerequisites, oneSpeaksForAll);
        check(member, exit.dependents, oneSpeaksForAll);
    }

    void checkNewNeighbour(Vertex neighbour) {
        check(neighbour, exit.prerequisites, entry.prerequisites.size() + exit.dependents.size() > 0);
    }

    private void check(Vertex newcomer, Edges others, boolean oneSpeaksForAll) {
        for (int i = 0; i < (oneSpeaksForAll ? Math.min(1, others.size()) : others.size()); i++) {
            Refusals.requireOneCollection(
                    requireNonNull(newcomer.function), requireNonNull(others.get(i).function), " through " + exit);
        }
    }
}
