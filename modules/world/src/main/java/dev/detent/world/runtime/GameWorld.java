package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.Services;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickLevel;
import dev.detent.tick.Timers;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.host.DeclaredCall;
import dev.detent.tick.api.host.SourcedTickRegistry;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.ComponentChunk;
import dev.detent.world.World;
import dev.detent.world.pose.LocalTransform;
import dev.detent.world.pose.PoseStore;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.spawn.PlannedActor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of {@link World}, which holds its parts together. {@link ActorSpawner} creates actors,
 * {@link ActorDestroyer} destroys them, and {@link ActorRegistry} and {@link ComponentIndex} find them.
 */
final class GameWorld implements World, SchedulerOwned {
    /** Where a move keeps the pose that it restores if a guard refuses. Guards move nothing, so one is enough. */
    final transient LocalTransform poseBeforeMove = new LocalTransform();

    private final SourcedTickRegistry ticks;
    private final CallerCheck callers;
    private final Timers timers;
    private final TickControl control;
    private final Services services;
    private final PoseStore poses;
    private final ActorViews views;
    private final RandomStreams randomStreams;
    private final ActorRegistry actors = new ActorRegistry();
    private final ComponentIndex componentIndex = new ComponentIndex();
    private final NamedPrerequisites prerequisites = new NamedPrerequisites(actors);
    private final ComponentStarter starter = new ComponentStarter(this);
    private final ActorSpawner spawner = new ActorSpawner(this, actors, starter);
    private final ActorDestroyer destroyer = new ActorDestroyer(this, actors);
    private final NeighbourSearch neighbours = new NeighbourSearch(this);
    private final CosmeticRequests cosmeticRequests = new CosmeticRequests(this);
    private final PresentationFunctions presentationFunctions = new PresentationFunctions(this);
    private final Map<String, GameLevel> levels = new LinkedHashMap<>();
    private final Map<String, ActorSpec> templates = new LinkedHashMap<>();
    private final Set<GameLevel> loadingLevels = new LinkedHashSet<>();
    private final Set<String> removedNotOnServers = new HashSet<>();
    private final GameLevel mainLevel;
    private ComponentSpecSource source = ComponentSpecSource.FIXED;

    /** The stream whose actors are being created now. */
    private @Nullable LevelStream streaming;

    /** Null while it is in use, so that a nested {@link #forEachChunk} makes another. */
    private transient @Nullable PoseChunk<?> spareChunk;

    /**
     * Links the simulation's world with that of the cosmetic actors. Both have it. Null if there are no presentations.
     */
    private @Nullable CosmeticActors cosmetics;

    private int hiddenLevels;
    /** The component whose factory is running. */
    transient @Nullable ComponentSlot beingMade;

    private transient boolean closed;

    GameWorld(
            SourcedTickRegistry ticks,
            Timers timers,
            TickControl control,
            Services services,
            long seed,
            TickLevel mainTickLevel) {
        this.ticks = ticks;
        this.timers = timers;
        this.control = control;
        this.services = services;
        callers = ticks.callers();
        poses = new PoseStore(callers);
        views = new ActorViews(callers, poses);
        randomStreams = new RandomStreams(seed, control, callers);
        mainLevel = new GameLevel(this, mainTickLevel, true);
        mainLevel.setLoaded(true);
        levels.put(mainLevel.name(), mainLevel);
    }

    @Override
    public Optional<Actor> findActor(String name) {
        callers.requireGameThread("World.findActor");
        return Optional.ofNullable(isCosmetic() ? cosmetics().find(name) : findOrStream(name));
    }

    @Override
    public Optional<Actor> findActor(long id) {
        callers.requireGameThread("World.findActor");
        return Optional.ofNullable(actors.find(id));
    }

    @Override
    public List<Actor> actors() {
        callers.requireGameThread("World.actors");
        return isCosmetic() ? cosmetics().withoutAnchors(actors.oldestFirst()) : List.copyOf(actors.oldestFirst());
    }

    @Override
    public <T> List<T> components(Class<T> type) {
        callers.requireGameThread("World.components");
        requireReadsAll(type, "World.components");
        return componentIndex.components(type);
    }

    @Override
    public <T> void forEachChunk(Class<T> type, Consumer<ComponentChunk<T>> action) {
        callers.requireGameThread("World.forEachChunk");
        requireReadsAll(type, "World.forEachChunk");
        @SuppressWarnings("unchecked") // Between calls it holds no component.
        PoseChunk<T> chunk = spareChunk != null ? (PoseChunk<T>) spareChunk : new PoseChunk<>(this);
        spareChunk = null;
        FailureCollector failures = new FailureCollector();
        destroyer.deferEnds();
        failures.attempt(() -> chunk.visitAll(type, action));
        spareChunk = chunk;
        destroyer.runDeferredEnds(failures);
        failures.rethrow();
    }

    @Override
    public List<Actor> actorsNear(Vector3fc point, float radius, List<Actor> dest) {
        return neighbours.actors(point, radius, dest);
    }

    @Override
    public <T> List<T> componentsNear(Class<T> type, Vector3fc point, float radius, List<T> dest) {
        return neighbours.components(type, point, radius, dest);
    }

    @Override
    public ActorSpec template(String name) {
        return isCosmetic() ? cosmetics().simulated().template(name) : lookUp("template", templates, name);
    }

    @Override
    public GameLevel mainLevel() {
        return mainLevel;
    }

    @Override
    public GameLevel level(String name) {
        return lookUp("level", levels, name);
    }

    /** Adds a level that is not loaded. */
    GameLevel addLevel(TickLevel tickLevel) {
        GameLevel level = new GameLevel(this, tickLevel, false);
        if (levels.putIfAbsent(level.name(), level) != null) {
            throw new IllegalArgumentException("A level named \"" + level.name() + "\" exists already.");
        }
        return level;
    }

    /** Loads levels together, so that no component begins before all their actors exist. */
    void load(List<GameLevel> toLoad) {
        requireOpen("load", "a level");
        toLoad.forEach(level -> level.setLoaded(true));
        try {
            spawner.run(() ->
                    toLoad.forEach(level -> level.plan().forEach(planned -> spawner.create(level, planned, true))));
        } catch (RuntimeException | Error e) {
            toLoad.forEach(level -> level.setLoaded(false));
            throw e;
        }
        toLoad.forEach(GameLevel::requestOwnCosmetics);
    }

    /** Creates and starts the next actors of a level that loads over several frames. */
    void stream(LevelStream stream, int count) {
        requireOpen("load", "a level");
        LevelStream outer = streaming;
        streaming = stream;
        try {
            spawner.run(() -> stream.createNext(count));
        } finally {
            streaming = outer;
        }
    }

    /**
     * Finds a living actor. The new components of a loading level also find the actors that are still to come. For a
     * simulated actor, the cosmetic world makes an anchor.
     */
    @Nullable
    GameActor findOrStream(String name) {
        GameActor actor = actors.find(name);
        if (actor == null && isCosmetic()) {
            return cosmetics().anchorFor(name);
        }
        if (actor == null && streaming != null && starter.isOpen()) {
            streaming.createEarly(name);
            return actors.find(name);
        }
        return actor;
    }

    /** Whether a loading level has an actor of a name still to come, so that a spawn must not take that name. */
    boolean isStillToLoad(String name, long number) {
        return !loadingLevels.isEmpty()
                && loadingLevels.stream().anyMatch(level -> level.isStillToLoad(ActorRegistry.numbered(name, number)));
    }

    /** A stream for a level that starts to load over several frames. */
    LevelStream newStream(GameLevel level) {
        return new LevelStream(level, spawner, actors);
    }

    /** Destroys every actor, newest first. Nothing can be spawned or loaded afterwards. */
    void close() {
        closed = true;
        // These free more memory than destroying the actors needs, so this works on a full heap.
        actors.forgetNames();
        componentIndex.clear();
        List<GameActor> all = new ArrayList<>(actors.oldestFirst());
        Collections.reverse(all);
        FailureCollector failures = new FailureCollector();
        destroyer.destroy(all, failures);
        failures.rethrow();
    }

    /** Replaces outdated component specs in the templates and levels, which would keep an unloaded plugin in memory. */
    void updateSpecs() {
        templates.replaceAll((name, template) -> template.mapComponents(source::latest));
        levels.values().forEach(level -> level.updateSpecs(source));
    }

    /** Whether it is the world of the cosmetic actors. */
    boolean isCosmetic() {
        return cosmetics != null && cosmetics.simulated() != this;
    }

    boolean isDedicatedServer() {
        return cosmetics != null && cosmetics.isDedicatedServer();
    }

    CosmeticActors cosmetics() {
        return requireNonNull(cosmetics, "this world has no presentations");
    }

    CosmeticRequests cosmeticRequests() {
        return cosmeticRequests;
    }

    void setCosmetics(CosmeticActors link) {
        cosmetics = link;
    }

    /** Passes a change in the simulation on to the cosmetic actors, if this is the simulation and has presentations. */
    void requestCosmetics(Consumer<CosmeticActors> request) {
        if (cosmetics != null && !isCosmetic()) {
            request.accept(cosmetics);
        }
    }

    /** Those actors of a plan that belong in this world. */
    List<PlannedActor> ownActors(List<PlannedActor> plan) {
        return isCosmetic() || plan.stream().noneMatch(planned -> planned.spec().isCosmetic())
                ? plan
                : plan.stream().filter(planned -> !planned.spec().isCosmetic()).toList();
    }

    /** The actor of this world that a child is attached to, when it asks for a parent. */
    Actor asParent(Actor parent) {
        return isCosmetic()
                        && parent instanceof GameActor simulated
                        && simulated.world() == cosmetics().simulated()
                        && !simulated.isDead()
                ? cosmetics().anchorFor(simulated)
                : parent;
    }

    /** Lists all but the actors. */
    void visitSharedState(StateVisitor visitor) {
        visitor.enter("world");
        actors.visitCounters(visitor);
        randomStreams.visitState(visitor);
        visitor.enter("levels");
        for (GameLevel level : levels.values()) {
            level.visitState(visitor);
        }
        visitor.leave();
        visitor.leave();
    }

    ActorRegistry registry() {
        return actors;
    }

    void requireOpen(String verb, Object what) {
        if (closed) {
            throw new IllegalStateException("Cannot " + verb + " " + what + ": the engine is closing.");
        }
    }

    /** Refuses a function that has a declaration, unless that lets it read every component of a type. */
    void requireReadsAll(Class<?> type, String call) {
        DeclaredCall declared = callers.declaredCall();
        if (declared != null && !declared.access().mayRead(type)) {
            throw declared.undeclared(call, "reads(" + type.getSimpleName() + ".class)");
        }
    }

    boolean isClosed() {
        return closed;
    }

    boolean hasHiddenLevels() {
        return hiddenLevels > 0;
    }

    void countHiddenLevels(int change) {
        hiddenLevels += change;
    }

    void setSource(ComponentSpecSource source) {
        this.source = source;
    }

    /** All its levels, the main one first. */
    Collection<GameLevel> levels() {
        return levels.values();
    }

    /** The levels that load over several frames, in the order in which they started. */
    Set<GameLevel> loadingLevels() {
        return loadingLevels;
    }

    /** The names of the classes of removed components whose ticks were not on servers. */
    Set<String> removedNotOnServers() {
        return removedNotOnServers;
    }

    long lastActorId() {
        return actors.lastId();
    }

    Collection<GameActor> livingActors() {
        return actors.oldestFirst();
    }

    Map<String, ActorSpec> templates() {
        return templates;
    }

    ComponentSpecSource source() {
        return source;
    }

    ComponentIndex componentIndex() {
        return componentIndex;
    }

    NeighbourSearch neighbours() {
        return neighbours;
    }

    PresentationFunctions presentationFunctions() {
        return presentationFunctions;
    }

    ComponentStarter starter() {
        return starter;
    }

    ActorSpawner spawner() {
        return spawner;
    }

    ActorDestroyer destroyer() {
        return destroyer;
    }

    NamedPrerequisites prerequisites() {
        return prerequisites;
    }

    SourcedTickRegistry ticks() {
        return ticks;
    }

    CallerCheck callers() {
        return callers;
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

    ActorViews views() {
        return views;
    }

    PoseStore poses() {
        return poses;
    }

    private static <T> T lookUp(String what, Map<String, T> all, String name) {
        T found = all.get(name);
        if (found == null) {
            throw Data.of(name).unknown(what, all.keySet());
        }
        return found;
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return callers == scheduler;
    }
}
