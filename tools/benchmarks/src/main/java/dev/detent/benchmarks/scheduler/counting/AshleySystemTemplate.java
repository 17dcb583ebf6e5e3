package dev.detent.benchmarks.scheduler.counting;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.utils.ImmutableArray;

/**
 * The class that is copied to make each Ashley system. Each gets its own loop, which saves a virtual call for each
 * entity.
 */
public final class AshleySystemTemplate extends EntitySystem {
    private final ImmutableArray<Entity> entities;
    private final ComponentMapper<? extends AshleyTickWorkload.Counter> mapper;
    private final long[] now;

    /** A system for one family, which reads the time from a shared one-element array. */
    public AshleySystemTemplate(
            int priority,
            ImmutableArray<Entity> entities,
            ComponentMapper<? extends AshleyTickWorkload.Counter> mapper,
            long[] now) {
        super(priority);
        this.entities = entities;
        this.mapper = mapper;
        this.now = now;
    }

    @Override
    public void update(float delta) {
        long time = now[0];
        for (int i = 0; i < entities.size(); i++) {
            AshleyTickWorkload.Counter state = mapper.get(entities.get(i));
            if (state.interval == 0) {
                state.ticks++;
                state.elapsed += delta;
            } else if (time >= state.deadline) {
                state.deadline = TickWorkload.nextDeadline(state.deadline, state.interval, time);
                state.ticks++;
                state.elapsed += state.interval * 1e-9f;
            }
        }
    }
}
