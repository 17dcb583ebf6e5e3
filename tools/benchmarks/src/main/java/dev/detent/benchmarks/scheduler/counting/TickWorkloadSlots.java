package dev.detent.benchmarks.scheduler.counting;

import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.SplittableRandom;

/** The class, interval and prerequisite of each slot of a workload, chosen at random from a fixed seed. */
public final class TickWorkloadSlots {
    static final int NONE = -1;

    final TickWorkloadSpec spec;
    final byte[] classIndex;
    final int[] intervalNanos;
    final int[] prerequisite;

    TickWorkloadSlots(TickWorkloadSpec spec) {
        this.spec = spec;
        classIndex = new byte[spec.size()];
        intervalNanos = new int[spec.size()];
        prerequisite = new int[spec.size()];
        SplittableRandom random = new SplittableRandom(WorkloadRunner.SEED);
        for (int slot = 0; slot < spec.size(); slot++) {
            classIndex[slot] = (byte) random.nextInt(spec.classes());
            intervalNanos[slot] =
                    random.nextInt(100) < spec.timedPercent() ? random.nextInt(100_000_000, 2_000_000_000) : 0;
            prerequisite[slot] = random.nextInt(100) < spec.linkedPercent() ? pickBefore(slot, random) : NONE;
        }
    }

    /** A class belongs to one group, so that a peer can order groups by ordering its systems. */
    int group(int slot) {
        return classIndex[slot] * spec.groups() / spec.classes();
    }

    /** The interval of a slot, without touching the array where no slot has one. */
    int interval(int slot) {
        return spec.timedPercent() == 0 ? 0 : intervalNanos[slot];
    }

    private int pickBefore(int slot, SplittableRandom random) {
        for (int attempt = 0; attempt < 100 && slot > 0; attempt++) {
            int other = random.nextInt(slot);
            if (group(other) <= group(slot)) {
                return other;
            }
        }
        return NONE;
    }
}
