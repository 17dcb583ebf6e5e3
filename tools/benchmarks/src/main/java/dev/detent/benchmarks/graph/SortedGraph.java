package dev.detent.benchmarks.graph;

import dev.detent.benchmarks.contest.Behaviour;

/** The random graph as an array that was sorted once, by hand. */
public final class SortedGraph extends TrivialGraph {
    /** Makes the array. */
    public SortedGraph(int size) {
        super(size);
    }

    @Override
    public void frame() {
        frames++;
        for (Behaviour behaviour : behaviours) {
            behaviour.update(DELTA_SECONDS);
        }
    }
}
