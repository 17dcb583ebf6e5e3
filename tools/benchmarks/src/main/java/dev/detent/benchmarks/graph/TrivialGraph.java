package dev.detent.benchmarks.graph;

import dev.detent.benchmarks.contest.Behaviour;
import dev.detent.benchmarks.contest.Contestant;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Trivial functions of eight classes in a random graph, and the check that each ticked in every frame. */
abstract class TrivialGraph implements Contestant {
    static final float DELTA_SECONDS = 1f / HERTZ;

    final Behaviour[] behaviours;
    final int[][] prerequisites;
    long frames;

    TrivialGraph(int size) {
        Behaviour[] prototypes = Behaviour.prototypes(8);
        SplittableRandom random = new SplittableRandom(SEED);
        behaviours = new Behaviour[size];
        Arrays.setAll(behaviours, index -> prototypes[random.nextInt(prototypes.length)].another());
        prerequisites = Shape.RANDOM.prerequisites(size);
    }

    @Override
    public final void verify() {
        for (Behaviour behaviour : behaviours) {
            Contestant.check("Ticks of a function", behaviour.ticks(), frames);
        }
    }
}
