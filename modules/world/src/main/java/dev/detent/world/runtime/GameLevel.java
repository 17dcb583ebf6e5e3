package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickLevel;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Level;
import dev.detent.world.source.ComponentSpecSource;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of {@link Level}: the plan of its actors, its living actors, and the tick level that they run in.
 */
final class GameLevel implements Level, StateReference, SchedulerOwned {
    private final GameWorld world;
    private final TickLevel tickLevel;

    /** Null for the main level, which usually has nearly all the actors, and uses the world's list. */
    private final @Nullable IdOrderedList<GameActor> actors;

    /** Its actors, the cosmetic ones included. */
    private transient List<PlannedActor> wholePlan = List.of();

    private transient List<PlannedActor> plan = List.of();
    private transient @Nullable Map<String, Integer> planIndexByName;
    private @Nullable LevelStream stream;
    private @Nullable ActorOrigin lastOrigin;
    private boolean loaded;
    private boolean hidden;

    GameLevel(GameWorld world, TickLevel tickLevel, boolean main) {
        this.world = world;
        this.tickLevel = tickLevel;
        actors = main ? null : new IdOrderedList<>();
    }

    void define(List<ActorSpec> specs) {
        setPlan(SpawnPlan.of(specs, Map.of()));
    }

    /** The actors that loading it creates in the simulation. */
    List<PlannedActor> plan() {
        return plan;
    }

    List<PlannedActor> wholePlan() {
        return wholePlan;
    }

    /**
     * Building this for a large level would make a frame long, so the first call should come before the game starts.
     */
    Map<String, Integer> planIndexByName() {
        if (planIndexByName == null) {
            planIndexByName = new HashMap<>();
            for (PlannedActor planned : plan) {
                planIndexByName.put(planned.name(), planIndexByName.size());
            }
        }
        return planIndexByName;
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
        world.callers().requireChange("Level.load");
        if (stream != null) {
            continueLoading(Integer.MAX_VALUE);
        } else if (!loaded) {
            world.load(List.of(this));
        }
    }

    @Override
    public void load(int actorsPerFrame) {
        world.callers().requireChange("Level.load");
        if (actorsPerFrame < 1) {
            throw new IllegalArgumentException(
                    "Level \"" + name() + "\" must load at least 1 actor in a frame, but got " + actorsPerFrame + ".");
        }
        if (!loaded) {
            world.requireOpen("load", "a level");
            if (stream == null) {
                stream = world.newStream(this);
                world.loadingLevels().add(this);
            }
            stream.actorsPerFrame = actorsPerFrame;
        }
    }

    @Override
    public boolean isLoading() {
        world.control().requireGameThread("Level.isLoading");
        return stream != null;
    }

    @Override
    public void unload() {
        world.callers().requireChange("Level.unload");
        FailureCollector failures = new FailureCollector();
        unload(failures);
        failures.rethrow();
    }

    @Override
    public boolean isLoaded() {
        world.control().requireGameThread("Level.isLoaded");
        return loaded;
    }

    @Override
    public void setVisible(boolean visible) {
        world.callers().requireChange("Level.setVisible");
        setHidden(!visible);
        tickLevel.setVisible(visible);
        world.requestCosmetics(cosmetics -> cosmetics.setVisible(this, visible));
    }

    @Override
    public boolean isVisible() {
        world.control().requireGameThread("Level.isVisible");
        return !hidden;
    }

    @Override
    public Actor spawn(ActorSpec spec, Consumer<Actor> setUp) {
        world.callers().requireGameThread("Spawning");
        if (!loaded && stream == null) {
            throw new IllegalStateException(
                    "Cannot spawn " + spec.name() + ": level \"" + name() + "\" is not loaded.");
        }
        if (spec.isCosmetic() && !world.isCosmetic()) {
            return world.callers().isPresenting()
                    ? world.cosmetics().spawnNow(this, spec, setUp)
                    : world.spawner().spawnCosmeticLater(this, spec);
        }
        world.callers().requireSimulation("Spawning an actor that is not cosmetic");
        return world.isCosmetic()
                ? world.cosmetics().origins().spawn(this, spec, setUp)
                : world.spawner().spawn(this, spec, setUp);
    }

    GameWorld world() {
        return world;
    }

    /** Parallel functions may ask. */
    boolean isHidden() {
        return hidden;
    }

    /** The caller tells the tick level. */
    void setHidden(boolean hide) {
        if (hidden != hide) {
            hidden = hide;
            world.countHiddenLevels(hide ? 1 : -1);
        }
    }

    boolean isStreamedBy(LevelStream candidate) {
        return stream == candidate;
    }

    boolean isStillToLoad(String actor) {
        return stream != null && stream.isStillToCome(actor);
    }

    /** Called for an actor whose spawn or load has failed. */
    void creationUndone(GameActor actor) {
        if (stream != null) {
            stream.creationUndone(actor);
        }
    }

    /** Creates this frame's share of the actors, if it is loading. */
    void continueLoading() {
        if (stream != null) {
            continueLoading(stream.actorsPerFrame);
        }
    }

    void updateSpecs(ComponentSpecSource source) {
        setPlan(wholePlan.stream()
                .map(planned -> new PlannedActor(
                        planned.name(), planned.spec().mapComponents(source::latest), planned.parent()))
                .toList());
    }

    void setLoaded(boolean loaded) {
        this.loaded = loaded;
    }

    /** Called when all its simulated actors are there. */
    void requestOwnCosmetics() {
        if (plan.size() < wholePlan.size()) {
            world.requestCosmetics(cosmetics -> cosmetics.createLater(CosmeticRequest.Origin.LEVEL, this, wholePlan));
        }
    }

    boolean isMain() {
        return actors == null;
    }

    @Override
    public String stateName() {
        return name();
    }

    void visitState(StateVisitor visitor) {
        visitor.enter(name());
        visitor.flag("loaded", loaded);
        visitor.flag("visible", !hidden);
        if (stream != null) {
            stream.visitState(visitor);
        }
        visitor.leave();
    }

    void save(SaveWriter out) {
        out.text("name", name());
        out.flag("loaded", loaded);
        out.flag("visible", !hidden);
        if (stream != null) {
            out.section("stream", stream::save);
        }
    }

    /** Call it while the level is not loading. */
    void load(SaveReader in) {
        loaded = in.flag("loaded");
        setHidden(!in.flag("visible"));
        if (!loaded && in.has("stream")) {
            stream = world.newStream(this);
            stream.load(in.section("stream"));
            world.loadingLevels().add(this);
        }
    }

    /** Lets ids start again below those of the actors that it has had. */
    void closeHoles() {
        if (actors != null) {
            actors.closeHoles();
        }
    }

    /** Actors are mostly made in runs, so this remembers only the last origin. */
    ActorOrigin originOf(String template, String baseName, boolean fromLevel) {
        if (lastOrigin == null
                || lastOrigin.fromLevel() != fromLevel
                || !lastOrigin.template().equals(template)
                || !lastOrigin.baseName().equals(baseName)) {
            lastOrigin = new ActorOrigin(this, template, baseName, fromLevel);
        }
        return lastOrigin;
    }

    void add(GameActor actor) {
        if (actors != null) {
            actors.append(actor.id(), actor);
        }
    }

    void remove(GameActor actor) {
        if (actors != null) {
            actors.removeId(actor.id());
        }
    }

    private void setPlan(List<PlannedActor> whole) {
        wholePlan = whole;
        plan = world.ownActors(whole);
    }

    private void continueLoading(int count) {
        LevelStream current = requireNonNull(stream);
        FailureCollector failures = new FailureCollector();
        failures.attempt(() -> world.stream(current, count));
        if (!isStreamedBy(current)) {
            // A component has unloaded the level, or has loaded the rest.
            failures.rethrow();
        } else if (failures.hasFailures()) {
            unload(failures);
            failures.rethrow();
        } else if (current.isFinished()) {
            stopLoading();
            loaded = true;
            requestOwnCosmetics();
        }
    }

    private void unload(FailureCollector failures) {
        loaded = false;
        stopLoading();
        world.requestCosmetics(cosmetics -> cosmetics.clearLater(this));
        List<GameActor> own = actors != null
                ? List.copyOf(actors)
                : world.livingActors().stream()
                        .filter(actor -> actor.level() == this)
                        .toList();
        world.destroyer().destroy(own, failures);
    }

    void stopLoading() {
        if (stream != null) {
            stream = null;
            world.loadingLevels().remove(this);
        }
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return world.isStateOf(scheduler);
    }
}
