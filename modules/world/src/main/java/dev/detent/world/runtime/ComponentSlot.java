package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.TickSpec;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.TimerSpec;
import dev.detent.tick.Timers;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.world.Component;
import dev.detent.world.ComponentContext;
import dev.detent.world.ComponentSpec;
import dev.detent.world.spawn.ComponentScheduling;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Holds one component on its actor. It is the component's {@link ComponentContext}, calls its life-cycle methods, and
 * records what must stop when it does. A slot is empty while its component's plugin is being reloaded.
 */
final class ComponentSlot implements ComponentContext {
    private final GameActor actor;
    private final ComponentSpec spec;
    private final String name;
    private final long randomSalt;
    private @Nullable Component component;
    private @Nullable TickHandle tickHandle;
    private @Nullable ComponentResources resources;
    private @Nullable RandomGenerator random;
    private @Nullable SavedComponent saved;
    private boolean begun;

    /** What a reload keeps of a component in order to create its replacement. */
    record SavedComponent(ComponentSpec spec, Data state) {}

    ComponentSlot(GameActor actor, ComponentSpec spec, String name, long randomSalt) {
        this.actor = actor;
        this.spec = spec;
        this.name = name;
        this.randomSalt = randomSalt;
    }

    void create() {
        Component created;
        try {
            created = ContextLoader.call(spec.factory(), factory -> factory.create(this));
        } catch (Exception | LinkageError e) {
            throw failureUnlessLocated("could not be created", e);
        }
        if (!spec.componentClass().isInstance(created)) {
            throw new IllegalStateException("The factory of component type \"" + spec.type() + "\" must make a "
                    + spec.componentClass().getName() + ", but made " + created + ".");
        }
        component = created;
    }

    void registerTick() {
        Optional<TickSpec> tick = spec.tick();
        if (tick.isPresent() && component instanceof TickFunction function) {
            TickSpec own = ownedTick(tick.get(), fullName());
            tickHandle = withActorsDilation(ComponentScheduling.register(world().ticks(), own, function, spec));
        }
    }

    void begin() {
        if (component != null && !actor.isDead()) {
            try {
                ContextLoader.run(component, Component::begin);
            } catch (Exception | LinkageError e) {
                throw failureUnlessLocated("failed to begin", e);
            }
            begun = true;
        }
    }

    void notifyMoved() {
        if (resources != null && !actor.isDead()) {
            resources.notifyMoved();
        }
    }

    void setTimeDilation(double factor) {
        if (tickHandle != null) {
            tickHandle.setTimeDilation(factor);
        }
        if (resources != null) {
            resources.setTimeDilation(factor);
        }
    }

    void actorDestroyed(FailureCollector failures) {
        if (tickHandle != null) {
            tickHandle.unregister();
        }
        if (resources != null) {
            resources.release(failures);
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
        if (saved == null && component != null) {
            saved = new SavedComponent(spec, Data.absent());
            try {
                Data state = ContextLoader.call(component, Component::save);
                saved = new SavedComponent(spec, requireNonNull(state, "it returned null"));
            } catch (Exception | Error e) {
                failures.add(failure("failed to save its state, and starts again from its scene data", e));
            }
        }
    }

    /** Stops the component's ticks and timers while its actor stays alive, so no destroy listener is called. */
    void unregisterForReload() {
        if (tickHandle != null) {
            tickHandle.unregister();
        }
        if (resources != null) {
            resources.stopTicksAndTimers();
        }
        resources = new ComponentResources(true);
    }

    /** Puts a new, empty slot in this one's place. It takes over the name, the random stream and the saved state. */
    ComponentSlot replaceWithEmptySlot(ComponentSpec next) {
        ComponentSlot replacement = new ComponentSlot(actor, next, name, randomSalt);
        replacement.random = random;
        replacement.saved = saved();
        actor.slots().set(actor.slots().indexOf(this), replacement);
        return replacement;
    }

    void restore() {
        if (component != null && saved().state().isPresent()) {
            try {
                ContextLoader.run(component, restored -> restored.restore(saved().state()));
            } catch (Exception | LinkageError e) {
                throw failure("failed to restore its state", e);
            }
        }
    }

    void siblingsReloaded() {
        if (component != null && !actor.isDead()) {
            try {
                ContextLoader.run(component, Component::siblingsReloaded);
            } catch (Exception | LinkageError e) {
                throw failure("failed after a reload", e);
            }
        }
    }

    /** Whether the current reload has replaced, or is replacing, this slot's component. */
    boolean hasSaved() {
        return saved != null;
    }

    SavedComponent saved() {
        return saved != null ? saved : new SavedComponent(spec, Data.absent());
    }

    void discardSaved() {
        saved = null;
    }

    /** Whether the slot has no component yet, as while its plugin is being reloaded. */
    boolean isEmpty() {
        return component == null;
    }

    ComponentSpec spec() {
        return spec;
    }

    /** Makes sure that a later actor with the same name gets a different random stream. */
    void markRandomStreamUsed() {
        if (random != null) {
            world().randomStreams().noteUsed(actor.name(), randomSalt);
        }
    }

    String fullName() {
        return actor.name() + "/" + name;
    }

    /** Null while the factory runs, and while the slot is empty during a reload. */
    @Nullable
    Component component() {
        return component;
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
        return actor.level().world();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        world().control().requireGameThread("ComponentContext.service");
        return world().services().findService(type);
    }

    @Override
    public TickHandle tickHandle() {
        if (tickHandle == null) {
            throw new IllegalStateException('"' + fullName()
                    + "\" has no tick handle: a component gets one just before begin(), if it is a TickFunction.");
        }
        return tickHandle;
    }

    @Override
    public TickRegistry ticks() {
        return (tick, function) -> {
            ComponentResources owner = resources("ComponentContext.ticks");
            TickHandle handle = world().ticks().register(ownedTick(tick, childName(tick.name())), function);
            owner.add(withActorsDilation(handle));
            return handle;
        };
    }

    @Override
    public Timers timers() {
        return (timer, function) -> {
            ComponentResources owner = resources("ComponentContext.timers");
            TimerSpec own = timer.named(childName(timer.name())).ownedBy(spec.owner());
            TimerHandle handle = world().timers().start(own, function);
            owner.add(handle);
            return handle;
        };
    }

    @Override
    public RandomGenerator random() {
        if (random == null) {
            random = world().randomStreams().stream(fullName(), randomSalt);
        }
        return random;
    }

    @Override
    public void onMoved(Runnable listener) {
        resources("ComponentContext.onMoved").onMoved(listener);
        actor.enableMoveEffects();
    }

    @Override
    public void onDestroyed(Runnable listener) {
        resources("ComponentContext.onDestroyed").onDestroyed(listener);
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

    private ComponentResources resources(String call) {
        world().control().requireGameThread(call);
        if (resources == null) {
            resources = new ComponentResources(actor.isDead());
        }
        return resources;
    }

    private TickSpec ownedTick(TickSpec tick, String functionName) {
        TickSpec own = tick.named(functionName).ownedBy(spec.owner());
        return actor.isDead() ? own : own.inLevel(actor.level().tickLevel());
    }

    private TickHandle withActorsDilation(TickHandle handle) {
        if (actor.timeDilation() != 1) {
            handle.setTimeDilation(actor.timeDilation());
        }
        return handle;
    }

    private String childName(String part) {
        return part.isEmpty() ? fullName() : fullName() + "/" + part;
    }
}
