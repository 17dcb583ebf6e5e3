package dev.detent.benchmarks.scheduler.graph;

import dev.detent.benchmarks.harness.WorkloadRunner;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;

/** A function that takes a set time, and checks that its prerequisites have run in this frame. */
public final class BusyLoopFunction implements TickFunction {
    private final BusyLoopFunction[] prerequisites;
    private final int rounds;
    private long state = 1;
    private long ticks;
    private long early;

    BusyLoopFunction(BusyLoopFunction[] prerequisites, int rounds) {
        this.prerequisites = prerequisites;
        this.rounds = rounds;
    }

    /** How many rounds of the loop take a given time on this machine. */
    public static int roundsFor(long nanos) {
        int rounds = 100_000;
        BusyLoopFunction sample = new BusyLoopFunction(new BusyLoopFunction[0], rounds);
        long fastest = Long.MAX_VALUE;
        for (int i = 0; i < 1000; i++) {
            long start = System.nanoTime();
            sample.work();
            fastest = Math.min(fastest, System.nanoTime() - start);
        }
        return (int) (nanos * rounds / fastest);
    }

    @Override
    public void tick(TickContext context) {
        work();
    }

    void work() {
        for (BusyLoopFunction prerequisite : prerequisites) {
            early += prerequisite.ticks > ticks ? 0 : 1;
        }
        long value = state;
        for (int i = 0; i < rounds; i++) {
            value = (value ^ (value >>> 29)) * 0x2545F4914F6CDD1DL;
        }
        state = value;
        ticks++;
    }

    void verify(long frames) {
        WorkloadRunner.check("Ticks of a function", ticks, frames);
        WorkloadRunner.check("Starts before a prerequisite had finished", early, 0);
    }
}
