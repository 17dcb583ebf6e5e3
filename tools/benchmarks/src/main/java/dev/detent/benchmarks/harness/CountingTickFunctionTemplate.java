package dev.detent.benchmarks.harness;

import dev.detent.tick.TickContext;

/** The class that is copied to make each distinct {@link CountingTickFunction}. */
public final class CountingTickFunctionTemplate extends CountingTickFunction {
    @Override
    public void tick(TickContext context) {
        update(context.deltaSeconds());
    }

    @Override
    public void update(float deltaSeconds) {
        ticks++;
        elapsed += deltaSeconds;
    }

    @Override
    public CountingTickFunction another() {
        return new CountingTickFunctionTemplate();
    }
}
