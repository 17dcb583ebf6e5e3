package dev.detent.benchmarks.scheduler.counting;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import dev.detent.benchmarks.harness.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the workload on Artemis-odb, with archetypes. Each class of function gets a component class and a system, and a
 * second pair for those on intervals. Artemis has no prerequisites, so it ignores them.
 */
public final class ArtemisTickWorkload implements TickWorkload {
    private final TickWorkloadSlots slots;
    private final World world;
    private final List<Archetype> archetypes = new ArrayList<>();
    private final List<ComponentMapper<? extends Counter>> mappers = new ArrayList<>();
    private final int variants;
    private final int[] entities;
    private final long[] now = new long[1];

    /** Creates the entities. */
    public ArtemisTickWorkload(TickWorkloadSlots slots) {
        this.slots = slots;
        variants = slots.spec.timedPercent() > 0 ? 2 : 1;
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        List<Class<? extends Counter>> types = new ArrayList<>();
        WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(slots.spec.size() * 2);
        for (int i = 0; i < slots.spec.classes() * variants; i++) {
            Class<? extends Counter> template =
                    i % variants == 0 ? ArtemisCounterTemplate.class : ArtemisTimedCounterTemplate.class;
            types.addAll(ClassCopies.of(lookup, template, Counter.class, 1));
            configuration.setSystem(ClassCopies.create(systemClass(lookup), types.get(i), now));
        }
        world = new World(configuration);
        for (Class<? extends Counter> type : types) {
            archetypes.add(new ArchetypeBuilder().add(type).build(world));
            mappers.add(world.getMapper(type));
        }
        entities = new int[slots.spec.size()];
        Arrays.setAll(entities, this::create);
    }

    @Override
    public int replace(int slot) {
        int ticks = ticks(slot);
        world.delete(entities[slot]);
        entities[slot] = create(slot);
        return ticks;
    }

    @Override
    public int ticks(int slot) {
        return mappers.get(typeOf(slot)).get(entities[slot]).ticks;
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        now[0] = nowNanos;
        world.setDelta(deltaNanos * 1e-9f);
        world.process();
    }

    private int create(int slot) {
        int entity = world.create(archetypes.get(typeOf(slot)));
        if (slots.interval(slot) > 0) {
            mappers.get(typeOf(slot)).get(entity).interval = slots.interval(slot);
        }
        return entity;
    }

    private int typeOf(int slot) {
        return slots.classIndex[slot] * variants + (slots.interval(slot) > 0 ? 1 : 0);
    }

    private static Class<? extends BaseSystem> systemClass(MethodHandles.Lookup lookup) {
        return ClassCopies.of(lookup, ArtemisSystemTemplate.class, BaseSystem.class, 1)
                .get(0);
    }

    /** The state of one function as an Artemis component. */
    public abstract static class Counter extends Component {
        int ticks;
        float elapsed;
        int interval;
    }

    /** The state of a function on an interval. */
    public abstract static class TimedCounter extends Counter {
        long deadline;
    }
}
