package dev.detent.benchmarks.crowd;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import dev.detent.benchmarks.contest.Copies;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Ashley, with a component class and a system for each behaviour. It has no prerequisites, and is excused from them.
 */
public final class AshleySide implements Side {
    private final Roles roles;
    private final Engine engine = new Engine();
    private final List<State> prototypes = new ArrayList<>();
    private final Entity[] entities;
    private final long[] now = new long[1];

    /** Creates the entities. */
    public AshleySide(Roles roles) {
        this.roles = roles;
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        int classes = roles.crowd.classes();
        var types = Copies.of(lookup, AshleyDataTemplate.class, State.class, classes);
        var systems = Copies.of(lookup, AshleySystemTemplate.class, EntitySystem.class, classes);
        for (int i = 0; i < classes; i++) {
            Class<? extends State> type = types.get(i);
            prototypes.add(Copies.create(type));
            var family = engine.getEntitiesFor(Family.all(type).get());
            engine.addSystem(Copies.create(systems.get(i), i, family, ComponentMapper.getFor(type), now));
        }
        entities = new Entity[roles.crowd.size()];
        Arrays.setAll(entities, this::create);
    }

    @Override
    public int replace(int seat) {
        int ticks = ticks(seat);
        engine.removeEntity(entities[seat]);
        entities[seat] = create(seat);
        return ticks;
    }

    @Override
    public int ticks(int seat) {
        return ((State) entities[seat].getComponents().first()).ticks;
    }

    @Override
    public void frame(long nowNanos, long deltaNanos) {
        now[0] = nowNanos;
        engine.update(deltaNanos * 1e-9f);
    }

    private Entity create(int seat) {
        State state = prototypes.get(roles.kind[seat]).another();
        state.interval = roles.interval(seat);
        Entity entity = new Entity().add(state);
        engine.addEntity(entity);
        return entity;
    }

    /** The state of one behaviour as an Ashley component. */
    public abstract static class State implements Component {
        int ticks;
        float elapsed;
        int interval;
        long deadline;

        abstract State another();
    }
}
