package dev.detent.benchmarks.scheduler.counting;

import dev.detent.benchmarks.harness.CountingTickFunction;
import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The tick functions of a workload, by slot. They are allocated before a side is built, so every side gets the same
 * heap layout.
 */
final class TickWorkloadFunctions {
    private static final int MAX_GAP_BYTES = 1024;

    final CountingTickFunction[] bySlot;

    private final TickWorkloadSlots slots;
    private final CountingTickFunction[] prototypes;
    private final List<byte[]> gaps = new ArrayList<>();

    TickWorkloadFunctions(TickWorkloadSlots slots) {
        this.slots = slots;
        prototypes = CountingTickFunction.prototypes(slots.spec.classes());
        bySlot = new CountingTickFunction[slots.spec.size()];
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, bySlot.length).boxed().toList());
        Random random = new Random(WorkloadRunner.SEED);
        if (slots.spec.scattered()) {
            Collections.shuffle(order, random);
        }
        System.gc();
        for (int slot : order) {
            renew(slot);
            if (slots.spec.scattered()) {
                gaps.add(new byte[random.nextInt(MAX_GAP_BYTES)]);
            }
        }
        // A full collection keeps the order of addresses, and later young ones leave these objects where they are.
        System.gc();
    }

    CountingTickFunction renew(int slot) {
        CountingTickFunction function = prototypes[slots.classIndex[slot]].another();
        bySlot[slot] = function;
        return function;
    }
}
