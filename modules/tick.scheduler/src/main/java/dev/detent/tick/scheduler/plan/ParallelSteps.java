package dev.detent.tick.scheduler.plan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Divides the parallel batches of one layer into <i>steps</i>, which run one after another. The batches of a step do
 * not conflict, and conflicting batches keep their order (rule A3).
 */
final class ParallelSteps {
    private ParallelSteps() {}

    /** Sorts some batches by step, and returns the number of each one's step. */
    static <T> int[] sort(List<T> batches, Function<T, TickBatchKey> keyOf) {
        int[] steps = new int[batches.size()];
        Map<T, Integer> byBatch = new IdentityHashMap<>();
        for (int i = 0; i < steps.length; i++) {
            TickBatchKey key = keyOf.apply(batches.get(i));
            for (int earlier = i - 1; earlier >= 0; earlier--) {
                if (steps[earlier] >= steps[i] && key.conflictsWith(keyOf.apply(batches.get(earlier)))) {
                    steps[i] = steps[earlier] + 1;
                }
            }
            byBatch.put(batches.get(i), steps[i]);
        }
        batches.sort(Comparator.comparing(byBatch::get));
        Arrays.sort(steps);
        return steps;
    }
}
