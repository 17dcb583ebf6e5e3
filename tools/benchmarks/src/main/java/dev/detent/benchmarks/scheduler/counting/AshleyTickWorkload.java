package dev.detent.benchmarks.scheduler.counting;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import dev.detent.benchmarks.harness.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the workload on Ashley, with a component class and a system for each class of function. Ashley has no
 * prerequisites, so it ignores them.
 */
public final class AshleyTickWorkload implements TickWorkload {
    private final TickWorkloadSlots slots;
    private final Engine engine = new Engine();
    private final List<Counter> prototypes = new ArrayList<>();
    private final Entity[] entities;
    private final long[] now = new long[1];

    /** Creates the entities. */
    public AshleyTickWorkload(TickWorkloadSlots slots) {
        this.slots = slots;
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        int classes = slots.spec.classes();
        var types = ClassCopies.of(lookup, AshleyCounterTemplate.class, Counter.class, classes);
        var systems = ClassCopies.of(lookup, AshleySystemTemplate.class, EntitySystem.class, classes);
        for (int i = 0; i < classes; i++) {
            Class<? extends Counter> type = types.get(i);
            prototypes.add(ClassCopies.create(type));
            var family = engine.getEntitiesFor(Family.all(type).get());
            engine.addSystem(ClassCopies.create(systems.get(i), i, family, ComponentMapper.getFor(type), now));
        }
        entities = new Entity[slots.spec.size()];
        Arrays.setAll(entities, this::create);
    }

    @Override
    public int replace(int slot) {
        int ticks = ticks(slot);
        engine.removeEntity(entities[slot]);
        entities[slot] = create(slot);
        return ticks;
    }

    @Override
    public int ticks(int slot) {
        return ((Counter) entities[slot].getComponents().first()).ticks;
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        now[0] = nowNanos;
        engine.update(deltaNanos * 1e-9f);
    }

    private Entity create(int slot) {
        Counter state = prototypes.get(slots.classIndex[slot]).another();
        state.interval = slots.interval(slot);
        Entity entity = new Entity().add(state);
        engine.addEntity(entity);
        return entity;
    }

    /** The state of one function as an Ashley component. */
    public abstract static class Counter implements Component {
        int ticks;
        float elapsed;
        int interval;
        long deadline;

        abstract Counter another();
    }
}
