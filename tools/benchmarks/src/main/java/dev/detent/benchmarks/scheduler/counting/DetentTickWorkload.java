package dev.detent.benchmarks.scheduler.counting;

import static java.time.Duration.ofNanos;

import dev.detent.benchmarks.harness.CountingTickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.scheduler.TickScheduler;
import java.util.Arrays;
import java.util.stream.Stream;

/** Runs the workload on Detent's scheduler. */
public final class DetentTickWorkload implements TickWorkload {
    private final TickScheduler scheduler = TickScheduler.builder().workers(0).build();
    private final TickWorkloadSlots slots;
    private final TickWorkloadFunctions functions;
    private final TickHandle[] handles;
    private final TickSpec[] groups;

    /** For each slot, a linked list of the slots that wait for it. A replacement needs those edges again. */
    private final int[] firstDependent;

    private final int[] nextDependent;

    /** Registers the functions. */
    public DetentTickWorkload(TickWorkloadSlots slots) {
        this.slots = slots;
        functions = new TickWorkloadFunctions(slots);
        int size = slots.spec.size();
        handles = new TickHandle[size];
        groups = Stream.of(TickGroup.values())
                .limit(slots.spec.groups())
                .map(TickSpec::in)
                .toArray(TickSpec[]::new);
        firstDependent = new int[size];
        nextDependent = new int[size];
        Arrays.fill(firstDependent, TickWorkloadSlots.NONE);
        for (int slot = 0; slot < size; slot++) {
            register(slot, functions.bySlot[slot]);
            int prerequisite = slots.prerequisite[slot];
            if (prerequisite != TickWorkloadSlots.NONE) {
                nextDependent[slot] = firstDependent[prerequisite];
                firstDependent[prerequisite] = slot;
            }
        }
    }

    @Override
    public int replace(int slot) {
        int ticks = ticks(slot);
        handles[slot].unregister();
        register(slot, functions.renew(slot));
        if (slots.spec.linkedPercent() > 0) {
            for (int other = firstDependent[slot]; other != TickWorkloadSlots.NONE; other = nextDependent[other]) {
                handles[other].addPrerequisite(handles[slot]);
            }
        }
        return ticks;
    }

    @Override
    public int ticks(int slot) {
        return functions.bySlot[slot].ticks();
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        scheduler.tick(deltaNanos);
    }

    @Override
    public void close() {
        scheduler.close();
    }

    private void register(int slot, CountingTickFunction function) {
        TickSpec spec = groups[slots.group(slot)];
        if (slots.interval(slot) > 0) {
            spec = spec.every(ofNanos(slots.interval(slot)));
        }
        if (slots.spec.linkedPercent() > 0 && slots.prerequisite[slot] != TickWorkloadSlots.NONE) {
            spec = spec.after(handles[slots.prerequisite[slot]]);
        }
        handles[slot] = scheduler.register(spec, function);
    }
}
