package dev.detent.benchmarks.scheduler.counting;

import dev.detent.benchmarks.harness.CountingTickFunction;
import java.util.Arrays;

/**
 * Runs the workload in plain loops: an array for each group, in slot order, which satisfies the prerequisites.
 * Deadlines are polled from parallel arrays.
 */
public final class PlainLoopTickWorkload implements TickWorkload {
    private final TickWorkloadSlots slots;
    private final TickWorkloadFunctions functions;
    private final CountingTickFunction[][] byGroup;
    private final int[][] intervals;
    private final long[][] deadlines;
    private final int[] indexInGroup;

    /** Fills the arrays. */
    public PlainLoopTickWorkload(TickWorkloadSlots slots) {
        this.slots = slots;
        functions = new TickWorkloadFunctions(slots);
        int groups = slots.spec.groups();
        int[] sizes = new int[groups];
        indexInGroup = new int[slots.spec.size()];
        Arrays.setAll(indexInGroup, slot -> sizes[slots.group(slot)]++);
        byGroup = new CountingTickFunction[groups][];
        intervals = new int[groups][];
        deadlines = new long[groups][];
        Arrays.setAll(byGroup, group -> new CountingTickFunction[sizes[group]]);
        Arrays.setAll(intervals, group -> new int[sizes[group]]);
        Arrays.setAll(deadlines, group -> new long[sizes[group]]);
        for (int slot = 0; slot < indexInGroup.length; slot++) {
            byGroup[slots.group(slot)][indexInGroup[slot]] = functions.bySlot[slot];
            intervals[slots.group(slot)][indexInGroup[slot]] = slots.interval(slot);
        }
    }

    @Override
    public int replace(int slot) {
        int ticks = ticks(slot);
        byGroup[slots.group(slot)][indexInGroup[slot]] = functions.renew(slot);
        deadlines[slots.group(slot)][indexInGroup[slot]] = 0;
        return ticks;
    }

    @Override
    public int ticks(int slot) {
        return functions.bySlot[slot].ticks();
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        float delta = deltaNanos * 1e-9f;
        for (int group = 0; group < byGroup.length; group++) {
            if (slots.spec.timedPercent() == 0) {
                updateAll(byGroup[group], delta);
            } else {
                updateDue(byGroup[group], intervals[group], deadlines[group], nowNanos, delta);
            }
        }
    }

    private static void updateAll(CountingTickFunction[] all, float delta) {
        for (CountingTickFunction function : all) {
            function.update(delta);
        }
    }

    private static void updateDue(
            CountingTickFunction[] all, int[] intervals, long[] deadlines, long now, float delta) {
        for (int i = 0; i < all.length; i++) {
            if (now >= deadlines[i]) {
                all[i].update(intervals[i] == 0 ? delta : intervals[i] * 1e-9f);
                deadlines[i] = TickWorkload.nextDeadline(deadlines[i], intervals[i], now);
            }
        }
    }
}
