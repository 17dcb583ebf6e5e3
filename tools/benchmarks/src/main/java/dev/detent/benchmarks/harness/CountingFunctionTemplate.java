package dev.detent.benchmarks.harness;

import dev.detent.tick.TickContext;

/** Is copied at run time to make each class of {@link CountingFunction}. */
public final class CountingFunctionTemplate extends CountingFunction {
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
    public CountingFunction another() {
        return new CountingFunctionTemplate();
    }
}
