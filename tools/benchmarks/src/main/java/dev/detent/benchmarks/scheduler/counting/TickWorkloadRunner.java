package dev.detent.benchmarks.scheduler.counting;

import dev.detent.benchmarks.harness.WorkloadRunner;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Drives one side through a workload's frames, and checks its ticks against the count that the rules give. */
public final class TickWorkloadRunner implements WorkloadRunner {
    private final TickWorkloadSlots slots;
    private final TickWorkload side;
    private final SplittableRandom replacedSlots = new SplittableRandom(SEED);
    private long frames;
    private long retiredTicks;

    /** Builds a side for a workload. */
    public TickWorkloadRunner(TickWorkloadSpec spec, Function<TickWorkloadSlots, TickWorkload> builder) {
        slots = new TickWorkloadSlots(spec);
        side = builder.apply(slots);
    }

    @Override
    public void frame() {
        for (int i = 0; i < slots.spec.replacedPerFrame(); i++) {
            retiredTicks += side.replace(replacedSlots.nextInt(slots.spec.size()));
        }
        frames++;
        side.frame(endOf(frames), endOf(frames) - endOf(frames - 1));
    }

    /** Replays the random choice of replaced slots, so that the measured frames need not record it. */
    @Override
    public void verify() {
        int size = slots.spec.size();
        long[] framesBefore = new long[size];
        SplittableRandom replay = new SplittableRandom(SEED);
        long expectedRetired = 0;
        for (long frame = 0; frame < frames; frame++) {
            for (int i = 0; i < slots.spec.replacedPerFrame(); i++) {
                int slot = replay.nextInt(size);
                expectedRetired += ticksBetween(slot, framesBefore[slot], frame);
                framesBefore[slot] = frame;
            }
        }
        WorkloadRunner.check("Ticks of the replaced functions", retiredTicks, expectedRetired);
        for (int slot = 0; slot < size; slot++) {
            WorkloadRunner.check("Ticks in a slot", side.ticks(slot), ticksBetween(slot, framesBefore[slot], frames));
        }
    }

    @Override
    public void close() {
        side.close();
    }

    private long ticksBetween(int slot, long before, long last) {
        int interval = slots.interval(slot);
        return interval == 0 || last == before ? last - before : 1 + (endOf(last) - endOf(before + 1)) / interval;
    }

    private static long endOf(long frame) {
        return frame * 1_000_000_000L / HERTZ;
    }
}
