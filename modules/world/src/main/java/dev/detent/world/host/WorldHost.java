package dev.detent.world.host;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Services;
import dev.detent.tick.TickCollection;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevels;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.Timers;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Input;
import dev.detent.world.InputFeed;
import dev.detent.world.Level;
import dev.detent.world.World;
import dev.detent.world.cast.Cast;
import dev.detent.world.cast.Outline;
import dev.detent.world.cast.Rehearsal;
import dev.detent.world.cast.Role;
import dev.detent.world.input.InputQueue;
import dev.detent.world.live.LiveLevel;
import dev.detent.world.live.LiveWorld;
import dev.detent.world.live.Rebuild;
import dev.detent.world.live.Surroundings;
import dev.detent.world.pose.PoseView;
import dev.detent.world.source.ComponentSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Owns a world. Templates and levels are defined first, then {@link #start} checks them and creates the actors, and
 * then each frame is {@link #frameOpened}, {@link #frameStarted}, {@link #physicsEnded} and {@link #frameEnded}.
 * For the game thread.
 */
public final class WorldHost implements AutoCloseable {
    /** The name of the level that every world has. */
    public static final String MAIN_LEVEL = "main";

    private final TickRegistry ticks;
    private final TickLevels tickLevels;
    private final Map<String, TickCollection> collections = new HashMap<>();
    private final LiveWorld world;
    private final InputQueue input = new InputQueue();
    private final List<LiveLevel> loadedAtStart = new ArrayList<>();

    /** Makes an empty world, whose components reach the services and draw their random streams from the seed. */
    public WorldHost(
            TickRegistry ticks, Timers timers, TickControl control, TickLevels levels, Services services, long seed) {
        this.ticks = ticks;
        tickLevels = levels;
        TickCollection main = levels.mainCollection();
        collections.put(MAIN_LEVEL, main);
        world = new LiveWorld(new Surroundings(ticks, timers, control, services, seed), main.newLevel(MAIN_LEVEL));
        loadedAtStart.add(world.mainLevel());
    }

    /** The world that plugins see. */
    public World world() {
        return world;
    }

    /** How many actors are alive. */
    public int actorCount() {
        return world.actorCount();
    }

    /** A view of the living actors, oldest first. Unlike {@link World#actors}, it copies nothing. */
    public Collection<Actor> actors() {
        return world.actorView();
    }

    /** The input that tick functions see. */
    public Input input() {
        return input.input();
    }

    /** The way in for input events. */
    public InputFeed inputFeed() {
        return input;
    }

    /** Names where the component specs come from, so that they can be read again after a reload. */
    public void defineSource(ComponentSource source) {
        world.setSource(source);
    }

    /** Adds a template. */
    public void defineTemplate(String name, ActorSpec template) {
        world.templates().put(name, template);
    }

    /** Sets the actors of the main level. */
    public void defineMainLevel(List<ActorSpec> actors) {
        world.mainLevel().define(actors);
    }

    /**
     * Adds a level.
     *
     * @param collection the name of its collection, which is made on first use; {@link #MAIN_LEVEL} for the first one
     * @param loaded whether {@link #start} loads it
     */
    public Level defineLevel(String name, String collection, boolean loaded, List<ActorSpec> actors) {
        LiveLevel level = world.addLevel(collections
                .computeIfAbsent(collection, tickLevels::newCollection)
                .newLevel(name));
        level.define(actors);
        if (loaded) {
            loadedAtStart.add(level);
        }
        return level;
    }

    /**
     * Checks all levels and templates, and then loads the levels.
     *
     * @throws InputException for a repeated name, an unknown parent or prerequisite, or a cycle
     */
    public void start() {
        rehearse();
        world.load(loadedAtStart);
    }

    /** Call it before anything of a frame runs. From here on, destroyed actors wait for {@link #frameEnded}. */
    public void frameOpened() {
        world.hold();
    }

    /** Call it after the scheduler has started the frame and before the first group. */
    public void frameStarted() {
        input.advance();
        world.publish(PoseView.EARLY);
    }

    /** Call it after the barrier of END_PHYSICS. */
    public void physicsEnded() {
        world.publish(PoseView.LATE);
    }

    /** Call it after the scheduler has ended the frame, even if that threw. It ends the destroyed actors. */
    public void frameEnded() {
        world.release();
    }

    /** Starts a reload: saves and ends the components that are outdated, or whose classes pass a test. */
    public void retireComponents(Predicate<Class<?>> leaving, Consumer<String> warnings) {
        new Rebuild(world, warnings).retire(leaving);
    }

    /**
     * Gives the retired components successors, of no class that has left. If it throws, retire those too.
     *
     * @param lostEdges takes each new function with each handle in its spec that is registered no more
     */
    public void rebuildComponents(
            Predicate<Class<?>> left, BiConsumer<TickHandle, TickHandle> lostEdges, Consumer<String> warnings) {
        new Rebuild(world, warnings).fill(left, lostEdges);
    }

    /** Ends a reload: forgets the saved states, and removes the components that got no successor. */
    public void acceptComponents(Consumer<String> warnings) {
        new Rebuild(world, warnings).accept();
    }

    /** Destroys every actor. All components end, also when some throw. */
    @Override
    public void close() {
        world.close();
    }

    private void rehearse() {
        Map<String, Role> everyone = new HashMap<>();
        try (Rehearsal rehearsal = new Rehearsal(ticks)) {
            for (LiveLevel level : world.levels()) {
                for (Role role : level.roles()) {
                    Role first = everyone.putIfAbsent(role.name(), role);
                    if (first != null) {
                        throw Cast.nameTaken(role, first);
                    }
                }
                Outline.check(level.roles(), everyone::get, world.source());
                rehearsal.add(level.roles(), level.tickLevel());
            }
            rehearsal.check();
            world.templates().forEach((name, template) -> {
                // The angle brackets keep it apart from an actor of the same name.
                ActorSpec instance = template.named("<" + name + ">");
                List<Role> cast = Cast.of(List.of(instance), parentOf(template, everyone.keySet()));
                Map<String, Role> own = new HashMap<>();
                cast.forEach(role -> own.put(role.name(), role));
                Outline.check(cast, actor -> own.getOrDefault(actor, everyone.get(actor)), world.source());
                rehearsal.add(cast, world.mainLevel().tickLevel());
                rehearsal.check();
            });
        }
    }

    private static Map<String, Integer> parentOf(ActorSpec template, Set<String> actors) {
        Data parent = template.parent();
        if (!parent.isPresent()) {
            return Map.of();
        }
        if (!actors.contains(parent.asString())) {
            throw parent.unknown("parent", actors);
        }
        return Map.of(parent.asString(), 0);
    }
}
