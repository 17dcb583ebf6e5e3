package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.plugin.Services;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickLevel;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.Timers;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.World;
import dev.detent.world.pose.PoseStore;
import dev.detent.world.pose.PoseView;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The implementation of {@link World}: it keeps the living actors, and spawns and destroys them.
 *
 * <p>A spawn goes from {@link GameLevel#spawn} to {@link #spawn}. There {@link SpawnPlan} flattens the spec, and
 * {@link ActorSpawner} creates a {@link GameActor} for each actor and a {@link ComponentSlot} for each component.
 */
final class GameWorld implements World {
    private final TickRegistry ticks;
    private final Timers timers;
    private final TickControl control;
    private final Services services;
    private final PoseViewSelector views;
    private final RandomStreams randomStreams;
    private final PoseStore poses = new PoseStore();
    private final Map<String, GameActor> actors = new LinkedHashMap<>();
    private final NamedPrerequisites prerequisites = new NamedPrerequisites(actors);
    private final Map<String, GameLevel> levels = new LinkedHashMap<>();
    private final Map<String, ActorSpec> templates = new LinkedHashMap<>();
    private final Deque<GameActor> awaitingEnd = new ArrayDeque<>();
    private final GameLevel mainLevel;
    private ComponentSpecSource source = ComponentSpecSource.FIXED;
    private long lastNameSuffix;
    private boolean closed;

    /**
     * Counts the open calls of {@link #deferEnds}. While there is one, users' code further up the stack or on a worker
     * may still be using the components of dead actors.
     */
    private int deferDepth;

    GameWorld(
            TickRegistry ticks,
            Timers timers,
            TickControl control,
            Services services,
            long seed,
            TickLevel mainTickLevel) {
        this.ticks = ticks;
        this.timers = timers;
        this.control = control;
        this.services = services;
        views = new PoseViewSelector(control);
        randomStreams = new RandomStreams(seed, control);
        mainLevel = new GameLevel(this, mainTickLevel);
        mainLevel.setLoaded(true);
        levels.put(mainLevel.name(), mainLevel);
    }

    @Override
    public Optional<Actor> findActor(String name) {
        control.requireGameThread("World.findActor");
        return Optional.ofNullable(actors.get(name));
    }

    @Override
    public List<Actor> actors() {
        control.requireGameThread("World.actors");
        return List.copyOf(actors.values());
    }

    @Override
    public <T> List<T> components(Class<T> type) {
        control.requireGameThread("World.components");
        return actors.values().stream()
                .flatMap(actor -> actor.slots().stream())
                .map(ComponentSlot::component)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    @Override
    public ActorSpec template(String name) {
        return lookUp("template", templates, name);
    }

    @Override
    public GameLevel mainLevel() {
        return mainLevel;
    }

    @Override
    public GameLevel level(String name) {
        return lookUp("level", levels, name);
    }

    Map<String, ActorSpec> templates() {
        return templates;
    }

    void setSource(ComponentSpecSource source) {
        this.source = source;
    }

    /** All its levels, the main one first. */
    Collection<GameLevel> levels() {
        return levels.values();
    }

    /** Adds a level that is not loaded. */
    GameLevel addLevel(TickLevel tickLevel) {
        GameLevel level = new GameLevel(this, tickLevel);
        if (levels.putIfAbsent(level.name(), level) != null) {
            throw new IllegalArgumentException("A level named \"" + level.name() + "\" exists already.");
        }
        return level;
    }

    /** Loads levels together, so that no component begins before all their actors exist. */
    void load(List<GameLevel> toLoad) {
        if (closed) {
            throw new IllegalStateException("Cannot load a level: the engine is closing.");
        }
        toLoad.forEach(level -> level.setLoaded(true));
        try {
            spawnAll(spawner -> toLoad.forEach(level -> spawner.create(level, level.plan(), true)));
        } catch (RuntimeException | Error e) {
            toLoad.forEach(level -> level.setLoaded(false));
            throw e;
        }
    }

    /** Puts off {@code Component.end} for destroyed actors until the matching {@link #runDeferredEnds}. Calls nest. */
    void deferEnds() {
        deferDepth++;
    }

    /** Closes one {@link #deferEnds}. The outermost call ends the components of the actors destroyed meanwhile. */
    void runDeferredEnds() {
        if (deferDepth == 1 && awaitingEnd.isEmpty()) {
            deferDepth = 0;
            return;
        }
        FailureCollector failures = new FailureCollector();
        runDeferredEnds(failures);
        failures.rethrow();
    }

    private void runDeferredEnds(FailureCollector failures) {
        while (deferDepth == 1 && !awaitingEnd.isEmpty()) {
            GameActor actor = awaitingEnd.remove();
            for (int i = actor.slots().size() - 1; i >= 0; i--) {
                failures.attempt(actor.slots().get(i)::end);
            }
            if (!closed) {
                // After end(), since a component may draw its first random number there.
                actor.slots().forEach(ComponentSlot::markRandomStreamUsed);
            }
            actor.free();
        }
        deferDepth--;
    }

    /** Copies the live poses to a view that any-thread functions read. */
    void publish(PoseView view) {
        views.published(view);
        if (view == PoseView.EARLY) {
            poses.publishEarly();
        } else {
            poses.publishLate();
        }
    }

    /** Destroys every actor, newest first. Nothing can be spawned or loaded afterwards. */
    void close() {
        closed = true;
        List<GameActor> all = new ArrayList<>();
        // Each removed map entry frees more memory than destroying its actor needs, so this works on a full heap.
        for (Iterator<GameActor> each = actors.values().iterator(); each.hasNext(); each.remove()) {
            all.add(each.next());
        }
        Collections.reverse(all);
        destroy(all);
    }

    Actor spawn(GameLevel level, ActorSpec spec, Consumer<Actor> setUp) {
        if (closed) {
            throw new IllegalStateException("Cannot spawn " + spec.name() + ": the engine is closing.");
        }
        List<PlannedActor> plan = SpawnPlan.of(List.of(withFreeName(spec)), parentDepth(level, spec));
        return spawnAll(spawner -> {
                    spawner.create(level, plan, false);
                    setUp.accept(spawner.created().get(0));
                })
                .get(0);
    }

    void destroy(List<GameActor> targets) {
        FailureCollector failures = new FailureCollector();
        destroy(targets, failures);
        failures.rethrow();
    }

    private void destroy(List<GameActor> targets, FailureCollector failures) {
        List<GameActor> died = new ArrayList<>();
        targets.forEach(actor -> actor.markDead(died));
        for (GameActor actor : died) {
            actors.remove(actor.name());
            if (!closed && !actor.slots().isEmpty()) {
                randomStreams.noteDeath(actor.name());
            }
        }
        awaitingEnd.addAll(died);
        deferEnds();
        for (GameActor actor : died) {
            for (ComponentSlot slot : actor.slots()) {
                prerequisites.disconnect(slot);
                slot.actorDestroyed(failures);
            }
        }
        runDeferredEnds(failures);
    }

    Collection<GameActor> livingActors() {
        return actors.values();
    }

    /** Replaces outdated component specs in the templates and levels, which would keep an unloaded plugin in memory. */
    void updateSpecs() {
        templates.replaceAll((name, template) -> template.mapComponents(source::latest));
        levels.values().forEach(level -> level.updateSpecs(source));
    }

    ComponentSpecSource source() {
        return source;
    }

    NamedPrerequisites prerequisites() {
        return prerequisites;
    }

    TickRegistry ticks() {
        return ticks;
    }

    Timers timers() {
        return timers;
    }

    TickControl control() {
        return control;
    }

    Services services() {
        return services;
    }

    RandomStreams randomStreams() {
        return randomStreams;
    }

    PoseViewSelector views() {
        return views;
    }

    PoseStore poses() {
        return poses;
    }

    /** Creates actors and begins their components. If anything throws, all of them are destroyed again. */
    private List<GameActor> spawnAll(Consumer<ActorSpawner> create) {
        ActorSpawner spawner = new ActorSpawner(this, actors);
        FailureCollector failures = new FailureCollector();
        deferEnds();
        try {
            create.accept(spawner);
            spawner.begin();
        } catch (Exception | Error e) {
            failures.add(e);
            destroy(spawner.created(), failures);
        } finally {
            runDeferredEnds(failures);
        }
        failures.rethrow();
        return spawner.created();
    }

    private ActorSpec withFreeName(ActorSpec spec) {
        String wanted = spec.name().asString();
        String name = wanted;
        while (actors.containsKey(name)) {
            name = wanted + "#" + ++lastNameSuffix;
        }
        return name.equals(wanted)
                ? spec
                : spec.named(Data.of(name).at(spec.name().location()));
    }

    private Map<String, Integer> parentDepth(GameLevel level, ActorSpec spec) {
        if (!spec.parent().isPresent()) {
            return Map.of();
        }
        GameActor parent = actors.get(spec.parent().asString());
        if (parent == null || !level.contains(parent)) {
            throw spec.parent()
                    .error("level \"" + level.name() + "\" has no living actor " + spec.parent() + " to be the parent");
        }
        return Map.of(parent.name(), parent.ancestorCount());
    }

    private static <T> T lookUp(String what, Map<String, T> all, String name) {
        T found = all.get(name);
        if (found == null) {
            throw Data.of(name).unknown(what, all.keySet());
        }
        return found;
    }
}
