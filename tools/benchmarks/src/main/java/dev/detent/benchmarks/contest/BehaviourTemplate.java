package dev.detent.benchmarks.contest;

import dev.detent.tick.TickContext;

/** The source of every class of {@link Behaviour}. */
public final class BehaviourTemplate extends Behaviour {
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
    public Behaviour another() {
        return new BehaviourTemplate();
    }
}
