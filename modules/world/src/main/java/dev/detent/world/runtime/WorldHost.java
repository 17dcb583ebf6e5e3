package dev.detent.world.runtime;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.plugin.Services;
import dev.detent.tick.TickClock;
import dev.detent.tick.TickCollection;
import dev.detent.tick.TickControl;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickLevels;
import dev.detent.tick.TickSpec;
import dev.detent.tick.Timers;
import dev.detent.tick.api.host.SourcedTickRegistry;
import dev.detent.tick.api.state.Rewound;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Level;
import dev.detent.world.Presentation;
import dev.detent.world.World;
import dev.detent.world.actions.ActionInput;
import dev.detent.world.input.InputBuffer;
import dev.detent.world.pose.PoseStore;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.PlannedActorOutline;
import dev.detent.world.spawn.PrerequisiteCheck;
import dev.detent.world.spawn.SpawnPlan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * The handle through which the scene fills a world and the engine drives it. First define the templates and levels,
 * then call {@link #start}. In each frame, call {@link #frameOpened}, {@link #continueLoading}, {@link #frameStarted},
 * {@link #physicsEnded}, {@link #frameEnded} and {@link #frameClosed}, in that order. For the game thread.
 */
@Rewound(false)
public final class WorldHost implements AutoCloseable {
    /** The name of the level that every world has. */
    public static final String MAIN_LEVEL = "main";

    private final TickLevels tickLevels;
    private final Map<String, TickCollection> collections = new HashMap<>();
    private final GameWorld world;

    private final InputBuffer input;
    private final ActionInput actions;
    private final long seed;
    private final List<GameLevel> loadedAtStart = new ArrayList<>();
    private final List<GameLevel> hiddenAtStart = new ArrayList<>();
    private @Nullable WorldHost cosmeticHost;

    private boolean started;

    /** The time on the REAL clock at which the actions were last sampled. */
    long sampledAt;

    /** Makes an empty world. Its components can use the services, and their random streams come from the seed. */
    public WorldHost(
            SourcedTickRegistry ticks,
            Timers timers,
            TickControl control,
            TickLevels levels,
            Services services,
            long seed) {
        this(ticks, timers, control, levels, services, seed, null);
    }

    private WorldHost(
            SourcedTickRegistry ticks,
            Timers timers,
            TickControl control,
            TickLevels levels,
            Services services,
            long seed,
            @Nullable WorldHost simulated) {
        this.seed = seed;
        input = simulated == null ? new InputBuffer() : simulated.input;
        actions = simulated == null ? new ActionInput(input, ticks.callers()) : simulated.actions;
        tickLevels = levels;
        TickCollection main = levels.mainCollection();
        collections.put(MAIN_LEVEL, main);
        world = new GameWorld(ticks, timers, control, services, seed, main.newLevel(MAIN_LEVEL));
        loadedAtStart.add(world.mainLevel());
    }

    /**
     * Makes the world of the cosmetic actors, which runs on the presentations' scheduler. Call it before anything is
     * defined. Drive the result like this one, with a frame for each presentation, and close it first.
     */
    public WorldHost addCosmeticWorld(
            SourcedTickRegistry ticks, Timers timers, TickControl control, TickLevels levels, boolean dedicatedServer) {
        WorldHost host = new WorldHost(ticks, timers, control, levels, world.services(), seed, this);
        CosmeticActors link = new CosmeticActors(world, host.world, dedicatedServer);
        world.setCosmetics(link);
        host.world.setCosmetics(link);
        cosmeticHost = host;
        return host;
    }

    /** The world that plugins see. */
    public World world() {
        return world;
    }

    /** How many actors are alive. */
    public int actorCount() {
        return world.livingActors().size();
    }

    /** A view of the living actors, oldest first. Unlike {@link World#actors}, it copies nothing. */
    public Collection<Actor> actors() {
        return Collections.unmodifiableCollection(world.livingActors());
    }

    /** Takes the input events, and gives out the input that tick functions see. */
    public InputBuffer input() {
        return input;
    }

    /** The players' actions. */
    public ActionInput actions() {
        return actions;
    }

    /** Sets the source of the component specs, which reads them again after a reload. */
    public void defineSource(ComponentSpecSource source) {
        world.setSource(source);
        if (cosmeticHost != null) {
            cosmeticHost.defineSource(source);
        }
    }

    /** Adds a template. */
    public void defineTemplate(String name, ActorSpec template) {
        world.templates().put(name, template.fromTemplate(name));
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
        GameLevel level = world.addLevel(collections
                .computeIfAbsent(collection, tickLevels::newCollection)
                .newLevel(name));
        level.define(actors);
        if (cosmeticHost != null) {
            cosmeticHost
                    .world
                    .addLevel(cosmeticHost.tickLevels.mainCollection().newLevel(name))
                    .setLoaded(true);
        }
        if (loaded) {
            loadedAtStart.add(level);
        } else {
            level.planIndexByName();
        }
        return level;
    }

    /**
     * Checks all levels and templates, and then loads the levels.
     *
     * @throws InputException for a repeated name, an unknown parent or prerequisite, or a cycle
     */
    public void start() {
        started = true;
        validate();
        world.levels().stream().filter(GameLevel::isHidden).forEach(hiddenAtStart::add);
        world.load(loadedAtStart);
        input.sceneLoaded();
    }

    /** Call it before anything of a frame runs. From here on, destroyed actors wait for {@link #frameEnded}. */
    public void frameOpened() {
        world.poses().frameOpened();
        world.destroyer().deferEnds();
    }

    /** Creates the next actors of the levels that are loading. Call it before the scheduler plans the frame. */
    public void continueLoading() {
        FailureCollector failures = new FailureCollector();
        List.copyOf(world.loadingLevels()).forEach(level -> failures.attempt(level::continueLoading));
        failures.rethrow();
    }

    /** Whether {@link #continueLoading} has anything to do. */
    public boolean isLoading() {
        return !world.loadingLevels().isEmpty();
    }

    /** Call it after the scheduler has started the frame and before the first group. */
    public void frameStarted() {
        if (!world.isCosmetic()) {
            input.startFrame();
        }
        long now = world.control().nowNanos(TickClock.REAL);
        actions.sample(now - sampledAt);
        sampledAt = now;
        world.views().frameStarted();
    }

    /** Call it after the barrier of END_PHYSICS. */
    public void physicsEnded() {
        world.views().physicsEnded();
    }

    /** Call it after the scheduler has ended the frame, even if that threw. It ends the destroyed actors. */
    public void frameEnded() {
        world.views().frameEnded();
        FailureCollector failures = world.destroyer().collectFailures();
        world.destroyer().runDeferredEnds(failures);
        world.destroyer().rethrow(failures);
    }

    /** Call it when the frame-end hooks have run too. */
    public void frameClosed() {
        world.poses().frameClosed();
    }

    /** See {@link PoseStore#enableBlending}. */
    public void enableBlending() {
        world.poses().enableBlending();
    }

    /** Blends the drawn poses, shows the presentations' input, and {@linkplain #updateCosmeticActors updates}. */
    public void presentationStarted(float blend) {
        world.poses().presentationStarted(blend);
        world.presentationFunctions().presentationStarted();
        input.startPresentation();
        updateCosmeticActors();
    }

    /** Has a restore unregister a presentation function that is newer than its snapshot, or bring it back. */
    public void rewindPresentationFunction(TickSpec spec, TickFunction function, TickHandle handle) {
        world.presentationFunctions().watch(spec, function, handle);
    }

    /** Creates and destroys the cosmetic actors that the simulation has asked for. */
    public void updateCosmeticActors() {
        FailureCollector failures = world.destroyer().collectFailures();
        world.cosmetics().catchUp(failures);
        world.destroyer().rethrow(failures);
    }

    /** Moves the cosmetic children of the actors whose drawn poses the presentation functions have set. */
    public void presentationFunctionsEnded() {
        world.presentationFunctions().presentationEnded();
        FailureCollector failures = world.destroyer().collectFailures();
        world.cosmetics().moveAnchors(failures);
        world.destroyer().rethrow(failures);
    }

    /** See {@link Presentation#lastFrameMatrix}. */
    public Matrix4f lastFrameMatrix(Actor actor, Matrix4f dest) {
        return ((GameActor) actor).unblendedDrawnMatrix(dest);
    }

    public void presentationEnded() {
        input.endPresentation();
    }

    /** Lists the state that belongs to no actor. */
    public void visitSharedState(StateVisitor visitor) {
        world.visitSharedState(visitor);
        input.visitState(visitor);
        actions.visitState(visitor);
    }

    /** Lists the state of every actor. */
    public void visitActors(StateVisitor visitor) {
        world.registry().visitActors(visitor);
    }

    /** Lists the state of the actor with a name, if it is alive. */
    public void visitActor(String name, StateVisitor visitor) {
        GameActor actor = world.registry().find(name);
        if (actor != null) {
            actor.visitState(visitor);
        }
    }

    /** A new locator for this world's components. */
    public ComponentLocator newComponentLocator() {
        return new ComponentLocator(world);
    }

    /** The id of the newest actor so far, living or not, for {@link #destroyActorsNewerThan}. */
    public long lastActorId() {
        return world.lastActorId();
    }

    /**
     * Undoes a failed plugin's spawns. What their components throw is only a warning, since the plugin's failure is the
     * one to report.
     */
    public void destroyActorsNewerThan(long id, Consumer<String> warnings) {
        for (Actor actor :
                world.livingActors().stream().filter(living -> living.id() > id).toList()) {
            try {
                actor.destroy();
            } catch (RuntimeException | LinkageError e) {
                warnings.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    /** Destroys every actor. All components end, also when some throw. */
    @Override
    public void close() {
        world.close();
    }

    /** Whether {@link #start} has been called. */
    public boolean hasStarted() {
        return started;
    }

    boolean isLoadedAtStart(GameLevel level) {
        return loadedAtStart.contains(level);
    }

    boolean isHiddenAtStart(GameLevel level) {
        return hiddenAtStart.contains(level);
    }

    GameWorld gameWorld() {
        return world;
    }

    /** Checks every level and template, also those that are never loaded or spawned. */
    private void validate() {
        Map<String, PlannedActor> levelActors = new HashMap<>();
        try (PrerequisiteCheck prerequisites = new PrerequisiteCheck(world.ticks())) {
            for (GameLevel level : world.levels()) {
                for (PlannedActor planned : level.wholePlan()) {
                    PlannedActor first = levelActors.putIfAbsent(planned.name(), planned);
                    if (first != null) {
                        throw SpawnPlan.nameTaken(planned, first);
                    }
                }
                PlannedActorOutline.check(level.wholePlan(), levelActors::get, world.source());
                prerequisites.add(level.wholePlan(), level.tickLevel());
            }
            prerequisites.check();
            world.templates().forEach((name, template) -> {
                // The angle brackets keep a template apart from an actor with the same name.
                ActorSpec instance = template.named("<" + name + ">");
                List<PlannedActor> plan = SpawnPlan.of(List.of(instance), parentDepth(template, levelActors.keySet()));
                Map<String, PlannedActor> templateActors = new HashMap<>();
                plan.forEach(planned -> templateActors.put(planned.name(), planned));
                PlannedActorOutline.check(
                        plan, actor -> templateActors.getOrDefault(actor, levelActors.get(actor)), world.source());
                prerequisites.add(plan, world.mainLevel().tickLevel());
                prerequisites.check();
            });
        }
    }

    private static Map<String, Integer> parentDepth(ActorSpec template, Set<String> actors) {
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
