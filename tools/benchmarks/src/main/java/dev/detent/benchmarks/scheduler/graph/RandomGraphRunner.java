package dev.detent.benchmarks.scheduler.graph;

import dev.detent.benchmarks.harness.CountingTickFunction;
import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Trivial functions of eight classes in a random graph, and the check that each ticked in every frame. */
abstract class RandomGraphRunner implements WorkloadRunner {
    static final float DELTA_SECONDS = 1f / HERTZ;

    final CountingTickFunction[] functions;
    final int[][] prerequisites;
    long frames;

    RandomGraphRunner(int size) {
        CountingTickFunction[] prototypes = CountingTickFunction.prototypes(8);
        SplittableRandom random = new SplittableRandom(SEED);
        functions = new CountingTickFunction[size];
        Arrays.setAll(functions, index -> prototypes[random.nextInt(prototypes.length)].another());
        prerequisites = GraphShape.RANDOM.prerequisites(size);
    }

    @Override
    public final void verify() {
        for (CountingTickFunction function : functions) {
            WorkloadRunner.check("Ticks of a function", function.ticks(), frames);
        }
    }
}
