package dev.detent.world.live;

import dev.detent.tick.TickLevel;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Level;
import dev.detent.world.cast.Cast;
import dev.detent.world.cast.Role;
import dev.detent.world.source.ComponentSource;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A level of a running world. */
public final class LiveLevel implements Level {
    private final LiveWorld world;
    private final TickLevel tickLevel;
    private List<Role> roles = List.of();
    private boolean loaded;

    LiveLevel(LiveWorld world, TickLevel tickLevel) {
        this.world = world;
        this.tickLevel = tickLevel;
    }

    /** Sets the actors that loading creates. */
    public void define(List<ActorSpec> actors) {
        roles = Cast.of(actors, Map.of());
    }

    /** The actors that loading creates. */
    public List<Role> roles() {
        return roles;
    }

    /** Where its actors' functions are registered. */
    public TickLevel tickLevel() {
        return tickLevel;
    }

    @Override
    public String name() {
        return tickLevel.name();
    }

    @Override
    public void load() {
        world.threads().requireGameThread("Level.load");
        if (!loaded) {
            world.load(List.of(this));
        }
    }

    @Override
    public void unload() {
        world.threads().requireGameThread("Level.unload");
        loaded = false;
        world.destroy(world.living().stream().filter(this::holds).toList());
    }

    @Override
    public boolean isLoaded() {
        world.threads().requireGameThread("Level.isLoaded");
        return loaded;
    }

    @Override
    public void setVisible(boolean visible) {
        world.threads().requireGameThread("Level.setVisible");
        tickLevel.setVisible(visible);
    }

    @Override
    public boolean isVisible() {
        world.threads().requireGameThread("Level.isVisible");
        return tickLevel.isVisible();
    }

    @Override
    public Actor spawn(ActorSpec spec, Consumer<Actor> setUp) {
        world.threads().requireGameThread("Spawning");
        if (!loaded) {
            throw new IllegalStateException(
                    "Cannot spawn " + spec.name() + ": level \"" + name() + "\" is not loaded.");
        }
        return world.spawn(this, spec, setUp);
    }

    LiveWorld world() {
        return world;
    }

    void renewSpecs(ComponentSource source) {
        roles = roles.stream()
                .map(role -> new Role(role.name(), role.spec().mapComponents(source::latest), role.parent()))
                .toList();
    }

    void setLoaded(boolean loaded) {
        this.loaded = loaded;
    }

    boolean holds(LiveActor actor) {
        return actor.level() == this;
    }
}
