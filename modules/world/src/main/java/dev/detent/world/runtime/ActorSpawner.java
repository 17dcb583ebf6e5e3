package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.api.host.ObjectPreallocator;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.naming.TakenNames;
import dev.detent.world.pose.PoseView;
import dev.detent.world.spawn.ComponentNames;
import dev.detent.world.spawn.PlannedActor;
import dev.detent.world.spawn.SpawnPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Creates actors and components: for a spawn, for a level, and for {@link Actor#addComponent}. If anything throws, all
 * that the call has created is destroyed again.
 */
final class ActorSpawner {
    /** The id of what a frame gets when it spawns a cosmetic actor. A real id would show in the state. */
    static final long STAND_IN_ID = Long.MAX_VALUE;

    /** More actors than this in one frame count as made in bulk. */
    private static final int BULK = 2048;

    private final GameWorld world;
    private final ActorRegistry actors;
    private final ComponentStarter starter;
    private final transient ObjectPreallocator<GameActor> blankActors = new ObjectPreallocator<>(GameActor::new);
    private final transient ObjectPreallocator<ComponentSlot> blankSlots = new ObjectPreallocator<>(ComponentSlot::new);

    /** The actors of the spawns that are under way, innermost last. */
    private final List<GameActor> created = new ArrayList<>();

    /** New actors that any-thread functions are shown once the outermost spawn is over. */
    private final List<GameActor> unpublished = new ArrayList<>();

    final UniqueNames uniqueNames = new UniqueNames();

    private long frame;
    private long createdInFrame;

    ActorSpawner(GameWorld world, ActorRegistry actors, ComponentStarter starter) {
        this.world = world;
        this.actors = actors;
        this.starter = starter;
    }

    /** It is written out, and not passed to {@link #run}, so that a plain spawn makes no garbage. */
    GameActor spawn(GameLevel level, ActorSpec spec, Consumer<Actor> setUp) {
        world.requireOpen("spawn", spec.name());
        int first = created.size();
        int mark = starter.open();
        boolean suspended = open();
        Throwable failure = null;
        GameActor root = null;
        try {
            root = createTree(level, spec);
            setUp.accept(root);
            starter.start(mark);
        } catch (Exception | Error e) {
            failure = e;
        }
        close(first, mark, suspended, failure);
        return requireNonNull(root);
    }

    /** Has a cosmetic actor created in the next presentation, and returns a destroyed actor in its place. */
    GameActor spawnCosmeticLater(GameLevel level, ActorSpec spec) {
        world.requireOpen("spawn", spec.name());
        SpawnPlan.of(List.of(spec), parentDepth(level, spec));
        world.requestCosmetics(cosmetics -> cosmetics.spawnLater(level, spec));
        GameActor standIn =
                new GameActor().fillIn(STAND_IN_ID, spec.name().asString(), 0, level, spec.template(), false);
        standIn.initialize(spec, null);
        standIn.markDead();
        standIn.publish(PoseView.EARLY);
        standIn.freePose();
        return standIn;
    }

    /**
     * Runs a task that calls {@link #create(GameLevel, PlannedActor, boolean)}, and then starts all that it created.
     */
    void run(Runnable create) {
        int first = created.size();
        int mark = starter.open();
        boolean suspended = open();
        Throwable failure = null;
        try {
            create.run();
            starter.start(mark);
        } catch (Exception | Error e) {
            failure = e;
        }
        close(first, mark, suspended, failure);
    }

    /**
     * Runs a task that adds actors to the sequence that is under way. They begin in their turn, but their ticks are
     * registered at once, since the code that asked for them may want the handles.
     */
    void join(Runnable create) {
        int first = created.size();
        int mark = starter.open();
        try {
            create.run();
            starter.register(mark);
        } catch (Exception | Error e) {
            FailureCollector failures = new FailureCollector();
            failures.add(e);
            rollBack(first, failures);
            failures.rethrow();
        }
    }

    /** Creates one actor of a plan, which is either a level's own ({@code fromLevel}) or that of a spawn. */
    void create(GameLevel level, PlannedActor planned, boolean fromLevel) {
        if (actors.find(planned.name()) != null) {
            throw planned.spec().name().error("an actor named " + Data.of(planned.name()) + " exists already");
        }
        GameActor parent =
                planned.parent().isPresent() ? actors.find(planned.parent().asString()) : null;
        // If the parent has been destroyed since it was created, its children are not created.
        if (parent != null || !planned.parent().isPresent()) {
            createUnder(parent, level, planned, fromLevel);
        }
    }

    /** Like {@link #create}, with a parent that the caller has found. The name must be free. */
    void createUnder(@Nullable GameActor parent, GameLevel level, PlannedActor planned, boolean fromLevel) {
        List<ComponentSpec> components = planned.components();
        GameActor actor = createActor(level, planned.spec(), planned.name(), 0, parent, fromLevel);
        createComponents(actor, components, world.randomStreams().saltFor(planned.name(), fromLevel));
    }

    /** Creates a component on a living actor, inside {@link #run}. The caller tells its siblings once it has begun. */
    ComponentSlot createOn(GameActor actor, ComponentSpec spec) {
        ComponentSlot slot = newSlotOn(actor, spec, actor.componentNames());
        actor.append(slot, null);
        world.views().changed(actor);
        starter.create(slot);
        return slot;
    }

    /** Whether an actor belongs to a spawn or a load that is under way. */
    boolean isCreating(GameActor actor) {
        return !created.isEmpty() && actor.id() >= created.get(0).id();
    }

    Component addComponent(GameActor actor, ComponentSpec spec) {
        List<String> siblings = actor.componentNames();
        ComponentSlot slot = newSlotOn(actor, world.source().latest(spec), siblings);
        FailureCollector failures = new FailureCollector();
        int first = created.size();
        int mark = starter.open();
        boolean suspended = open();
        try {
            actor.append(slot, null);
            starter.create(slot);
            starter.start(mark);
            world.views().changed(actor);
            world.destroyer().tellSiblings(slot, failures);
        } catch (Exception | Error e) {
            failures.add(e);
            world.destroyer().removeQuietly(slot, failures);
            rollBack(first, failures);
            if (slot.next != null || !siblings.equals(actor.componentNames())) {
                // It added or removed another, so its siblings have been told to look, and may have found it.
                world.destroyer().tellSiblings(slot, failures);
            }
        } finally {
            starter.close(mark);
            world.destroyer().runDeferredEnds(failures);
            world.callers().resumeChecks(suspended);
        }
        failures.rethrow();
        return requireNonNull(slot.component());
    }

    private ComponentSlot newSlotOn(GameActor actor, ComponentSpec spec, List<String> siblings) {
        if (actor.isDead()) {
            throw cannotAdd(spec, actor, "the actor is destroyed");
        }
        if (actor.beingCreated) {
            throw cannotAdd(spec, actor, "its own components are still being created; add it in begin()");
        }
        if (world.source().isOutdated(spec)) {
            throw cannotAdd(spec, actor, "the component's plugin is not running");
        }
        ComponentSpec named = ComponentNames.withFreeName(spec, new TakenNames(actor.name(), siblings));
        long salt =
                world.randomStreams().saltForAdded(actor.name(), named.name().asString());
        return new ComponentSlot().fillIn(actor, named, salt, true);
    }

    private static IllegalStateException cannotAdd(ComponentSpec spec, GameActor actor, String cause) {
        return new IllegalStateException("Cannot add " + spec.name() + " to " + actor + ": " + cause + ".");
    }

    private boolean open() {
        world.destroyer().deferEnds();
        return world.callers().suspendChecks();
    }

    private void close(int first, int mark, boolean suspended, @Nullable Throwable failure) {
        FailureCollector failures = world.destroyer().collectFailures();
        try {
            if (failure != null) {
                failures.add(failure);
                rollBack(first, failures);
            }
        } finally {
            starter.close(mark);
            publishFrom(first);
            world.destroyer().runDeferredEnds(failures);
            world.callers().resumeChecks(suspended);
        }
        world.destroyer().rethrow(failures);
    }

    private void rollBack(int first, FailureCollector failures) {
        List<GameActor> undone = List.copyOf(created.subList(first, created.size()));
        world.destroyer().destroy(undone, failures);
        undone.forEach(actor -> actor.level().creationUndone(actor));
    }

    /** A nested spawn's actors wait for the outer one. Parents published at different moments could form a cycle. */
    private void publishFrom(int first) {
        while (created.size() > first) {
            GameActor actor = created.remove(created.size() - 1);
            if (first > 0) {
                unpublished.add(actor);
            } else {
                world.views().spawned(actor);
            }
        }
        while (first == 0 && !unpublished.isEmpty()) {
            world.views().spawned(unpublished.remove(unpublished.size() - 1));
        }
    }

    private GameActor createTree(GameLevel level, ActorSpec spec) {
        String wanted = spec.hasUniqueName()
                ? uniqueNames.next(
                        spec.name().asString(),
                        world.callers().callerName(),
                        world.control().frame())
                : spec.name().asString();
        long number = actors.freeNumber(wanted);
        while (world.isStillToLoad(wanted, number)) {
            number = actors.nextNumber(wanted);
        }
        // Cosmetic children must not decide how the name is kept, which shows in the digest.
        boolean single = !spec.parent().isPresent() && (spec.children().isEmpty() || hasOnlyCosmeticChildren(spec));
        if (single && (number == 0 || actors.isNew(number)) && ComponentNames.allUnique(spec.components())) {
            GameActor actor = createActor(level, spec, wanted, number, null, false);
            RandomStreams streams = world.randomStreams();
            createComponents(
                    actor, spec.components(), number == 0 ? streams.saltFor(wanted, false) : streams.saltForNewName());
            if (!spec.children().isEmpty()) {
                List<PlannedActor> plan = plan(level, spec, actor.name());
                world.requestCosmetics(cosmetics -> cosmetics.createLater(CosmeticRequest.Origin.CHILD, level, plan));
            }
            return actor;
        }
        List<PlannedActor> plan = plan(level, spec, ActorRegistry.numbered(wanted, number));
        int root = created.size();
        List<PlannedActor> own = world.ownActors(plan);
        own.forEach(planned -> create(level, planned, false));
        if (own.size() < plan.size()) {
            world.requestCosmetics(cosmetics -> cosmetics.createLater(CosmeticRequest.Origin.CHILD, level, plan));
        }
        return created.get(root);
    }

    private boolean hasOnlyCosmeticChildren(ActorSpec spec) {
        return !world.isCosmetic() && spec.children().stream().allMatch(ActorSpec::isCosmetic);
    }

    private List<PlannedActor> plan(GameLevel level, ActorSpec spec, String name) {
        return SpawnPlan.of(List.of(spec.named(Data.of(name).at(spec.name().location()))), parentDepth(level, spec));
    }

    private GameActor createActor(
            GameLevel level, ActorSpec spec, String name, long number, @Nullable GameActor parent, boolean fromLevel) {
        GameActor actor = blankActor().fillIn(actors.nextId(), name, number, level, spec.template(), fromLevel);
        created.add(actor);
        actors.add(actor);
        level.add(actor);
        actor.initialize(spec, parent);
        return actor;
    }

    /**
     * Actors that are made in bulk tend to live long, so they and their slots are kept apart from their components.
     * Those that come a few in each frame end up scattered among dead ones, where it is better to share a cache line
     * with the component.
     */
    private GameActor blankActor() {
        if (frame != world.control().frame()) {
            frame = world.control().frame();
            createdInFrame = 0;
        }
        return ++createdInFrame > BULK ? blankActors.take() : new GameActor();
    }

    private void createComponents(GameActor actor, List<ComponentSpec> components, long salt) {
        ComponentSlot last = null;
        for (int i = 0; i < components.size(); i++) {
            ComponentSlot blank = createdInFrame > BULK ? blankSlots.take() : new ComponentSlot();
            ComponentSlot slot = blank.fillIn(actor, world.source().latest(components.get(i)), salt, false);
            actor.append(slot, last);
            last = slot;
            starter.create(slot);
        }
        actor.beingCreated = false;
    }

    private Map<String, Integer> parentDepth(GameLevel level, ActorSpec spec) {
        if (!spec.parent().isPresent()) {
            return Map.of();
        }
        GameActor parent = world.findOrStream(spec.parent().asString());
        if (parent == null || parent.level() != level) {
            throw spec.parent()
                    .error("level \"" + level.name() + "\" has no living actor " + spec.parent() + " to be the parent");
        }
        return Map.of(parent.name(), parent.ancestorCount());
    }
}
