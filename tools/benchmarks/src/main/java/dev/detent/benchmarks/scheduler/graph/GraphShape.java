package dev.detent.benchmarks.scheduler.graph;

import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Shapes of graph. Every prerequisite of a function has a lower index. */
public enum GraphShape {
    /** Two prerequisites each, from anywhere before. */
    RANDOM,
    /** No edges. */
    FLAT,
    /** Each after the one before. */
    CHAIN,
    /** Layers of two, each after both of the layer before. */
    LADDER,
    /** Two prerequisites each, from the last twenty: deep, and a few wide. */
    BRAID,
    /** One function, then twenty that wait for it, then one that waits for those, and so on. */
    DIAMONDS;

    private static final int SPAN = 20;

    /** The prerequisites of each of so many functions. */
    int[][] prerequisites(int size) {
        SplittableRandom random = new SplittableRandom(WorkloadRunner.SEED);
        int[][] all = new int[size][];
        Arrays.setAll(
                all,
                index -> index == 0
                        ? new int[0]
                        : of(index, random)
                                .filter(other -> other >= 0)
                                .distinct()
                                .toArray());
        return all;
    }

    private IntStream of(int index, SplittableRandom random) {
        int inDiamond = index % (SPAN + 1);
        return switch (this) {
            case RANDOM -> random.ints(2, 0, index);
            case FLAT -> IntStream.empty();
            case CHAIN -> IntStream.of(index - 1);
            case LADDER -> IntStream.of(index / 2 * 2 - 1, index / 2 * 2 - 2);
            case BRAID -> random.ints(2, index - SPAN, index);
            case DIAMONDS -> inDiamond == 0 ? IntStream.range(index - SPAN, index) : IntStream.of(index - inDiamond);
        };
    }
}
