package dev.detent.world.runtime;

import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import java.util.random.RandomGenerator;

/**
 * A component's random numbers, by the SplitMix64 algorithm. They are the same as those of the JDK's {@code
 * SplittableRandom} with that seed, which does not show its state.
 */
final class RandomStream implements RandomGenerator, Stateful, SchedulerOwned {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final CallerCheck callers;
    long state;

    RandomStream(long seed, CallerCheck callers) {
        this.callers = callers;
        state = seed;
    }

    /** The first long of a stream with a seed, which makes a good hash of that seed. */
    static long firstLong(long seed) {
        return mix64(seed + GAMMA);
    }

    @Override
    public long nextLong() {
        return mix64(advance());
    }

    @Override
    public int nextInt() {
        long bits = advance();
        bits = (bits ^ (bits >>> 33)) * 0x62A9D9ED799705F5L;
        return (int) (((bits ^ (bits >>> 28)) * 0xCB24D0A5C88C35B3L) >>> 32);
    }

    @Override
    public void visitState(StateVisitor visitor) {
        visitor.number("random", state);
    }

    private long advance() {
        callers.requireSimulation("Drawing from a component's random stream");
        state += GAMMA;
        return state;
    }

    private static long mix64(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return callers == scheduler;
    }
}
