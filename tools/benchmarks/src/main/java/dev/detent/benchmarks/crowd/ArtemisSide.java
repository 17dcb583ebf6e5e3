package dev.detent.benchmarks.crowd;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import dev.detent.benchmarks.contest.Copies;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Artemis-odb, with archetypes, and a component class and a system for each behaviour; a second pair serves its timed
 * functions. It has no prerequisites, and is excused from them.
 */
public final class ArtemisSide implements Side {
    private final Roles roles;
    private final World world;
    private final List<Archetype> archetypes = new ArrayList<>();
    private final List<ComponentMapper<? extends ArtemisData>> mappers = new ArrayList<>();
    private final int variants;
    private final int[] entities;
    private final long[] now = new long[1];

    /** Creates the entities. */
    public ArtemisSide(Roles roles) {
        this.roles = roles;
        variants = roles.crowd.timedPercent() > 0 ? 2 : 1;
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        List<Class<? extends ArtemisData>> types = new ArrayList<>();
        WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(roles.crowd.size() * 2);
        for (int i = 0; i < roles.crowd.classes() * variants; i++) {
            Class<? extends ArtemisData> template =
                    i % variants == 0 ? ArtemisDataTemplate.class : ArtemisTimedTemplate.class;
            types.addAll(Copies.of(lookup, template, ArtemisData.class, 1));
            configuration.setSystem(Copies.create(systemClass(lookup), types.get(i), now));
        }
        world = new World(configuration);
        for (Class<? extends ArtemisData> type : types) {
            archetypes.add(new ArchetypeBuilder().add(type).build(world));
            mappers.add(world.getMapper(type));
        }
        entities = new int[roles.crowd.size()];
        Arrays.setAll(entities, this::create);
    }

    @Override
    public int replace(int seat) {
        int ticks = ticks(seat);
        world.delete(entities[seat]);
        entities[seat] = create(seat);
        return ticks;
    }

    @Override
    public int ticks(int seat) {
        return mappers.get(typeOf(seat)).get(entities[seat]).ticks;
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        now[0] = nowNanos;
        world.setDelta(deltaNanos * 1e-9f);
        world.process();
    }

    private int create(int seat) {
        int entity = world.create(archetypes.get(typeOf(seat)));
        if (roles.interval(seat) > 0) {
            mappers.get(typeOf(seat)).get(entity).interval = roles.interval(seat);
        }
        return entity;
    }

    private int typeOf(int seat) {
        return roles.kind[seat] * variants + (roles.interval(seat) > 0 ? 1 : 0);
    }

    private static Class<? extends BaseSystem> systemClass(MethodHandles.Lookup lookup) {
        return Copies.of(lookup, ArtemisSystemTemplate.class, BaseSystem.class, 1)
                .get(0);
    }

    /** The state of a behaviour on an interval. */
    public abstract static class TimedData extends ArtemisData {
        long deadline;
    }
}
