package dev.detent.world.runtime;

import dev.detent.tick.TickLevel;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Level;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The implementation of {@link Level}: the plan of the level's actors, and the tick level that they run in. */
final class GameLevel implements Level {
    private final GameWorld world;
    private final TickLevel tickLevel;
    private List<PlannedActor> plan = List.of();
    private boolean loaded;

    GameLevel(GameWorld world, TickLevel tickLevel) {
        this.world = world;
        this.tickLevel = tickLevel;
    }

    void define(List<ActorSpec> actors) {
        plan = SpawnPlan.of(actors, Map.of());
    }

    List<PlannedActor> plan() {
        return plan;
    }

    TickLevel tickLevel() {
        return tickLevel;
    }

    @Override
    public String name() {
        return tickLevel.name();
    }

    @Override
    public void load() {
        world.control().requireGameThread("Level.load");
        if (!loaded) {
            world.load(List.of(this));
        }
    }

    @Override
    public void unload() {
        world.control().requireGameThread("Level.unload");
        loaded = false;
        world.destroy(world.livingActors().stream().filter(this::contains).toList());
    }

    @Override
    public boolean isLoaded() {
        world.control().requireGameThread("Level.isLoaded");
        return loaded;
    }

    @Override
    public void setVisible(boolean visible) {
        world.control().requireGameThread("Level.setVisible");
        tickLevel.setVisible(visible);
    }

    @Override
    public boolean isVisible() {
        world.control().requireGameThread("Level.isVisible");
        return tickLevel.isVisible();
    }

    @Override
    public Actor spawn(ActorSpec spec, Consumer<Actor> setUp) {
        world.control().requireGameThread("Spawning");
        if (!loaded) {
            throw new IllegalStateException(
                    "Cannot spawn " + spec.name() + ": level \"" + name() + "\" is not loaded.");
        }
        return world.spawn(this, spec, setUp);
    }

    GameWorld world() {
        return world;
    }

    void updateSpecs(ComponentSpecSource source) {
        plan = plan.stream()
                .map(planned -> new PlannedActor(
                        planned.name(), planned.spec().mapComponents(source::latest), planned.parent()))
                .toList();
    }

    void setLoaded(boolean loaded) {
        this.loaded = loaded;
    }

    boolean contains(GameActor actor) {
        return actor.level() == this;
    }
}
