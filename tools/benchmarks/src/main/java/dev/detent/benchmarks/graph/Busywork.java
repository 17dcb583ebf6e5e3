package dev.detent.benchmarks.graph;

import dev.detent.benchmarks.contest.Contestant;
import dev.detent.tick.TickContext;
import dev.detent.tick.TickFunction;

/** A function that takes a set time, and checks that its prerequisites have run in this frame. */
public final class Busywork implements TickFunction {
    private final Busywork[] prerequisites;
    private final int rounds;
    private long state = 1;
    private long ticks;
    private long early;

    Busywork(Busywork[] prerequisites, int rounds) {
        this.prerequisites = prerequisites;
        this.rounds = rounds;
    }

    /** How many rounds take a time on this machine. */
    public static int roundsFor(long nanos) {
        int rounds = 100_000;
        Busywork sample = new Busywork(new Busywork[0], rounds);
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
        for (Busywork prerequisite : prerequisites) {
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
        Contestant.check("Ticks of a function", ticks, frames);
        Contestant.check("Starts before a prerequisite had finished", early, 0);
    }
}
