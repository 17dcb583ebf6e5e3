package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerFunction;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.Timers;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.host.ObjectPreallocator;
import dev.detent.tick.api.host.TickSource;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.pose.PoseView;
import dev.detent.world.spawn.ComponentScheduling;
import java.io.Serializable;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Holds one component on its actor. It is the component's {@link ComponentContext}, calls its life-cycle methods, and
 * records what must stop when it does. A slot is empty while its component's plugin is being reloaded.
 */
final class ComponentSlot implements ComponentContext, ActorTickSource, StateReference, SchedulerOwned {
    /** The actor's next slot. */
    @Nullable
    ComponentSlot next;

    /** Its place in its {@link ComponentList}. */
    int indexInList;

    private GameActor actor;

    /** Its name in here is unique on the actor. It changes only while the slot is empty. */
    ComponentSpec spec;

    @Nullable
    Component component;

    @Nullable
    TickHandle tickHandle;

    @Nullable
    RandomStream random;

    @Nullable
    ComponentExtras extras;

    /** The {@link PoseView}s in which it is on its actor. */
    private byte views;

    boolean begun;
    private boolean indexed;
    private boolean stopped;

    /** What a reload keeps of a component in order to create its replacement. */
    record SavedComponent(ComponentSpec spec, Data state) {}

    /** A blank slot; see {@link ObjectPreallocator}. */
    @SuppressWarnings("NullAway.Init") // Nothing sees a slot before it is filled in.
    ComponentSlot() {}

    /** A slot of a new actor is in all views at once. One that is {@code added} later waits to be published. */
    ComponentSlot fillIn(GameActor actor, ComponentSpec spec, long randomSalt, boolean added) {
        this.actor = actor;
        this.spec = spec;
        views = added ? PoseView.LIVE.setIn((byte) 0, true) : PoseView.ALL;
        stopped = actor.isDead();
        if (randomSalt != 0) {
            extras().randomSalt = randomSalt;
        }
        return this;
    }

    void create() {
        Component created;
        // This runs on every spawn, so it avoids the lambda that ContextLoader.call would allocate.
        ClassLoader previous = ContextLoader.enter(spec.factory());
        GameWorld world = world();
        ComponentSlot outer = world.beingMade;
        world.beingMade = this;
        try {
            created = spec.factory().create(this);
        } catch (Exception | LinkageError e) {
            throw failureUnlessLocated("could not be created", e);
        } finally {
            world.beingMade = outer;
            ContextLoader.leave(previous);
        }
        if (!spec.componentClass().isInstance(created)) {
            throw new IllegalStateException("The factory of component type \"" + spec.type() + "\" must make a "
                    + spec.componentClass().getName() + ", but made " + created + ".");
        }
        setComponent(created);
    }

    void setComponent(Component created) {
        component = created;
        if (!stopped) {
            world().componentIndex().add(created, this);
            indexed = true;
        }
    }

    /** Does nothing if it has been registered already. */
    void registerTick() {
        TickSpec tick = spec.tick().orElse(null);
        if (tick != null && tickHandle == null && !stopped && component instanceof TickFunction function) {
            try {
                tickHandle = register(tick, function, this);
            } catch (IllegalArgumentException e) {
                throw ComponentScheduling.at(spec.name(), e);
            }
        }
    }

    void begin() {
        if (component != null && !stopped) {
            try {
                ContextLoader.run(component, Component::begin);
            } catch (Exception | LinkageError e) {
                throw failureUnlessLocated("failed to begin", e);
            }
            begun = true;
        }
    }

    void notifyMoved() {
        ComponentResources resources = resourcesOrNull();
        if (resources != null && !stopped) {
            resources.notifyMoved();
        }
    }

    void siblingsChanged() {
        if (component != null && begun && !stopped) {
            try {
                ContextLoader.run(component, Component::siblingsChanged);
            } catch (Exception | LinkageError e) {
                throw failure("failed when its siblings changed", e);
            }
        }
    }

    void afterRestore() {
        if (component != null && !stopped) {
            try {
                ContextLoader.run(component, Component::afterRestore);
            } catch (Exception | LinkageError e) {
                throw failure("failed after a restore", e);
            }
        }
    }

    void setTimeDilation(double factor) {
        if (tickHandle != null) {
            tickHandle.setTimeDilation(factor);
        }
        ComponentResources resources = resourcesOrNull();
        if (resources != null) {
            resources.setTimeDilation(factor);
        }
    }

    /** Takes it out of the world's searches. It runs no code of the user's. */
    void unindex() {
        if (indexed) {
            indexed = false;
            world().componentIndex().remove(requireNonNull(component), this);
            if (isNotOnServers()) {
                world().removedNotOnServers().add(component.getClass().getName());
            }
        }
    }

    /** Takes it out of its actor's live components. */
    void markRemoved() {
        views = PoseView.LIVE.setIn(views, false);
    }

    /** Stops its ticks, timers and move listeners. */
    void stop() {
        if (stopped) {
            return;
        }
        stopped = true;
        if (tickHandle != null) {
            world().prerequisites().disconnect(this);
            tickHandle.unregister();
        }
        ComponentResources resources = resourcesOrNull();
        if (resources != null) {
            resources.stopTicksAndTimers();
        }
    }

    /** Calls its destroy listeners, which a reload does not. */
    void tellDestroyed(FailureCollector failures) {
        ComponentResources resources = resourcesOrNull();
        if (resources != null) {
            resources.tellDestroyed(failures);
        }
    }

    void end() {
        if (begun && component != null) {
            begun = false;
            try {
                ContextLoader.run(component, Component::end);
            } catch (Exception | LinkageError e) {
                throw failureUnlessLocated("failed to end", e);
            }
        }
    }

    /** Saves the component's state, unless the slot still holds a state from a reload that was never committed. */
    void saveForReload(FailureCollector failures) {
        if (!hasSaved() && component != null) {
            Data state = Data.absent();
            try {
                state = requireNonNull(ContextLoader.call(component, Component::save), "it returned null");
            } catch (Exception | Error e) {
                failures.add(failure("failed to save its state, and starts again from its scene data", e));
            }
            extras().saved = new SavedComponent(spec, state);
        }
    }

    /** Puts a new, empty slot in this one's place. It takes over the name, the random stream and the saved state. */
    ComponentSlot replaceWithEmptySlot() {
        unindex();
        ComponentSlot replacement = new ComponentSlot().fillIn(actor, spec, randomSalt(), false);
        replacement.random = random;
        replacement.extras().saved = saved();
        actor.replace(this, replacement);
        return replacement;
    }

    /** Gives an empty slot its next spec, and returns the slot to fill: a new one, if a factory has failed in this. */
    ComponentSlot prepareToFill(ComponentSpec nextSpec) {
        ComponentSlot slot = stopped ? replaceWithEmptySlot() : this;
        slot.extras().saved = saved();
        slot.spec = nextSpec.name().asString().equals(name()) ? nextSpec : nextSpec.named(spec.name());
        return slot;
    }

    void restore() {
        if (component != null && !stopped && saved().state().isPresent()) {
            try {
                ContextLoader.run(component, restored -> restored.restore(saved().state()));
            } catch (Exception | LinkageError e) {
                throw failure("failed to restore its state", e);
            }
        }
    }

    /** Whether the current reload has replaced, or is replacing, this slot's component. */
    boolean hasSaved() {
        return extras != null && extras.saved != null;
    }

    SavedComponent saved() {
        return extras != null && extras.saved != null ? extras.saved : new SavedComponent(spec, Data.absent());
    }

    void discardSaved() {
        if (extras != null) {
            extras.saved = null;
            extras = extras.resources == null && extras.randomSalt == 0 ? null : extras;
        }
    }

    /** Whether the slot has no component yet, as while its plugin is being reloaded. */
    boolean isEmpty() {
        return component == null;
    }

    boolean isIn(PoseView view) {
        return view.isIn(views);
    }

    /** Whether the world's searches find it. */
    boolean isIndexed() {
        return indexed;
    }

    boolean isStopped() {
        return stopped;
    }

    void publish(PoseView view) {
        views = view.publishIn(views);
    }

    ComponentSpec spec() {
        return spec;
    }

    /** Makes sure that a later actor with the same name gets a different random stream. */
    void markRandomStreamUsed() {
        if (random != null) {
            world().randomStreams().noteUsed(actor.name(), randomSalt());
        }
    }

    /** A component that differs between a window and a server is left out. */
    void visitState(StateVisitor visitor) {
        Component own = component;
        StateVisitor.Role role = own == null ? StateVisitor.Role.NOT_STATE : visitor.roleOf(own);
        if (own == null || role == StateVisitor.Role.NOT_STATE || isNotOnServers()) {
            return;
        }
        visitor.enterComponent(name());
        visitor.fields(own);
        if (tickHandle != null) {
            ((Stateful) tickHandle).visitState(visitor);
        }
        if (role == StateVisitor.Role.OF_GAME) {
            if (random != null) {
                random.visitState(visitor);
            }
            if (extras != null) {
                extras.visitState(visitor);
            }
        }
        visitor.leave();
    }

    String fullName() {
        return actor.name() + "/" + name();
    }

    String childName(String part) {
        return part.isEmpty() ? fullName() : fullName() + "/" + part;
    }

    /** Null while the factory runs, and while the slot is empty during a reload. */
    @Nullable
    Component component() {
        return component;
    }

    @Nullable
    Component componentIn(PoseView view) {
        return view.isIn(views) ? component : null;
    }

    @Nullable
    TickHandle tickHandleOrNull() {
        return tickHandle;
    }

    @Override
    public GameActor actor() {
        return actor;
    }

    @Override
    public GameWorld world() {
        return actor.world();
    }

    @Override
    public String name() {
        return spec.name().asString();
    }

    @Override
    public boolean isDedicatedServer() {
        return actor.world().isDedicatedServer();
    }

    @Override
    public String tickName() {
        return fullName();
    }

    @Override
    public int tickNameHash() {
        return StateReference.extendHash(31 * actor.nameHash() + '/', name());
    }

    @Override
    public String stateName() {
        return fullName();
    }

    @Override
    public int stateNameHash() {
        return tickNameHash();
    }

    @Override
    public String tickOwner() {
        return spec.owner();
    }

    @Override
    public boolean isComponent() {
        return true;
    }

    @Override
    public TickSource nameOnly() {
        return new FormerTickSource(actor.baseName(), actor.nameNumber(), name(), spec.owner());
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        world().control().requireGameThread("ComponentContext.service");
        return world().services().findService(type);
    }

    @Override
    public TickHandle tickHandle() {
        requireNotRemoved("ComponentContext.tickHandle");
        if (tickHandle == null) {
            throw new IllegalStateException('"' + fullName()
                    + "\" has no tick handle: a component gets one just before begin(), if it is a TickFunction.");
        }
        return tickHandle;
    }

    @Override
    public TickRegistry ticks() {
        return new ComponentRegistries.Ticks(this);
    }

    @Override
    public TickRegistry presentations() {
        return new ComponentRegistries.Presentations(this);
    }

    @Override
    public Timers timers() {
        return new ComponentRegistries.OwnTimers(this);
    }

    @Override
    public RandomGenerator random() {
        if (random == null) {
            world().callers().requireSimulation("ComponentContext.random");
            random = world().randomStreams().stream(fullName(), randomSalt());
        }
        return random;
    }

    @Override
    public void onMoved(Runnable listener) {
        resourcesFor(listener, "ComponentContext.onMoved").onMoved(listener);
        actor.watchMoves();
    }

    @Override
    public void onDestroyed(Runnable listener) {
        resourcesFor(listener, "ComponentContext.onDestroyed").onDestroyed(listener);
    }

    TickHandle registerFunction(TickSpec tick, TickFunction function) {
        ComponentResources owner = resourcesFor(function, "ComponentContext.ticks");
        // Such a function is usually a lambda, whose "own fields" are those of the component.
        TickSpec own = tick.access()
                .map(access -> tick.declaring(access.writesOwn(spec.componentClass())))
                .orElse(tick);
        TickHandle handle = register(own, function, new ExtraTickSource(this, tick.name()));
        owner.add(handle);
        return handle;
    }

    TickHandle registerPresentation(TickSpec tick, TickFunction function) {
        world().callers().requireGameThread("ComponentContext.presentations");
        ComponentResources owner = ownResources("ComponentContext.presentations");
        PresentationFunctions.Registration added = world().presentationFunctions()
                .register(tick.named(childName(tick.name())).ownedBy(spec.owner()), function, actor.level());
        owner.add(added);
        if (component == null) {
            owner.noteFromFactory(added.handle);
        }
        return added.handle;
    }

    TimerHandle startTimer(TimerSpec timer, TimerFunction function) {
        ComponentResources owner = resourcesFor(function, "ComponentContext.timers");
        TimerSpec own = timer.named(childName(timer.name())).ownedBy(spec.owner());
        TimerHandle handle = world().timers().start(own, function);
        owner.add(handle);
        return handle;
    }

    private TickHandle register(TickSpec tick, TickFunction function, TickSource source) {
        TickHandle handle =
                world().ticks().register(tick, function, source, actor.level().tickLevel());
        if (actor.timeDilation() != 1) {
            handle.setTimeDilation(actor.timeDilation());
        }
        return handle;
    }

    /** An {@link InputException} already names its place in the user's file, so it needs no wrapping. */
    private RuntimeException failureUnlessLocated(String what, Throwable thrown) {
        return thrown instanceof InputException located ? located : failure(what, thrown);
    }

    private RuntimeException failure(String what, Throwable thrown) {
        String place = spec.name().location().toString();
        String owner = spec.owner().isEmpty() ? "" : " of plugin \"" + spec.owner() + '"';
        return new IllegalStateException(
                (place.isEmpty() ? "" : place + ": ") + "component \"" + fullName() + '"' + owner + " " + what + ": "
                        + thrown,
                thrown);
    }

    private boolean isNotOnServers() {
        return tickHandle != null
                && spec.tick().isPresent()
                && spec.tick().get().isNotOnServers();
    }

    long randomSalt() {
        ComponentExtras own = extras;
        return own == null ? 0 : own.randomSalt;
    }

    private ComponentExtras extras() {
        if (extras == null) {
            extras = new ComponentExtras();
        }
        return extras;
    }

    @Nullable
    ComponentResources resourcesOrNull() {
        return extras == null ? null : extras.resources;
    }

    private ComponentResources resourcesFor(Object callback, String call) {
        world().callers().requireChange(call);
        ComponentResources resources = ownResources(call);
        if (component == null && !(callback instanceof Serializable)) {
            resources.noteFromFactory(requireNonNull(callback, "function"));
        }
        return resources;
    }

    ComponentResources ownResources(String call) {
        requireNotRemoved(call);
        ComponentExtras own = extras();
        if (own.resources == null) {
            own.resources = new ComponentResources(stopped);
        }
        return own.resources;
    }

    private void requireNotRemoved(String call) {
        // For an any-thread function, the answer would depend on timing.
        if (world().callers().isGameThread() && !isIn(PoseView.LIVE)) {
            throw new IllegalStateException("Cannot use " + call + ": \"" + fullName() + "\" has been removed.");
        }
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return actor.isStateOf(scheduler);
    }
}
