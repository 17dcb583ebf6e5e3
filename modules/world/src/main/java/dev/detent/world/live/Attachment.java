package dev.detent.world.live;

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
import dev.detent.world.cast.Scheduling;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One component on its actor: its context, and the record of what must stop with it. */
final class Attachment implements ComponentContext {
    private final LiveActor actor;
    private final ComponentSpec spec;
    private final String name;
    private final long salt;
    private @Nullable Component component;
    private @Nullable TickHandle tickHandle;
    private @Nullable Belongings belongings;
    private @Nullable RandomGenerator random;
    private @Nullable Legacy legacy;
    private boolean begun;

    Attachment(LiveActor actor, ComponentSpec spec, String name, long salt) {
        this.actor = actor;
        this.spec = spec;
        this.name = name;
        this.salt = salt;
    }

    void create() {
        Component created;
        ClassLoader previous = ContextLoader.enter(spec.factory());
        try {
            created = spec.factory().create(this);
        } catch (Exception | LinkageError e) {
            throw blame("could not be created", e);
        } finally {
            ContextLoader.leave(previous);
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
            TickSpec own = owned(tick.get(), fullName());
            tickHandle = dilated(Scheduling.register(surroundings().ticks(), own, function, spec));
        }
    }

    void begin() {
        if (component != null && !actor.isDead()) {
            ClassLoader previous = ContextLoader.enter(component);
            try {
                component.begin();
            } catch (Exception | LinkageError e) {
                throw blame("failed to begin", e);
            } finally {
                ContextLoader.leave(previous);
            }
            begun = true;
        }
    }

    void moved() {
        if (belongings != null && !actor.isDead()) {
            belongings.moved();
        }
    }

    void setTimeDilation(double factor) {
        if (tickHandle != null) {
            tickHandle.setTimeDilation(factor);
        }
        if (belongings != null) {
            belongings.setTimeDilation(factor);
        }
    }

    void stop(Mishaps mishaps) {
        if (tickHandle != null) {
            tickHandle.unregister();
        }
        if (belongings != null) {
            belongings.release(mishaps);
        }
    }

    void end() {
        if (begun && component != null) {
            begun = false;
            ClassLoader previous = ContextLoader.enter(component);
            try {
                component.end();
            } catch (Exception | LinkageError e) {
                throw blame("failed to end", e);
            } finally {
                ContextLoader.leave(previous);
            }
        }
    }

    /** Saves its state for a successor, unless it holds a predecessor's that no reload has accepted yet. */
    void bequeath(Mishaps mishaps) {
        if (legacy == null && component != null) {
            legacy = new Legacy(spec, Data.absent());
            ClassLoader previous = ContextLoader.enter(component);
            try {
                legacy = new Legacy(spec, requireNonNull(component.save(), "it returned null"));
            } catch (Exception | Error e) {
                mishaps.add(named("failed to save its state, and starts again from its scene data", e));
            } finally {
                ContextLoader.leave(previous);
            }
        }
    }

    /** Stops what it registered, while its actor lives on. */
    void withdraw() {
        if (tickHandle != null) {
            tickHandle.unregister();
        }
        if (belongings != null) {
            belongings.withdraw();
        }
        belongings = new Belongings(true);
    }

    /** Puts a vacant attachment in its place on the actor, which has its name, its random stream and its legacy. */
    Attachment giveWayTo(ComponentSpec next) {
        Attachment successor = new Attachment(actor, next, name, salt);
        successor.random = random;
        successor.legacy = legacy();
        actor.attachments().set(actor.attachments().indexOf(this), successor);
        return successor;
    }

    void restore() {
        if (component != null && legacy().state().isPresent()) {
            ClassLoader previous = ContextLoader.enter(component);
            try {
                component.restore(legacy().state());
            } catch (Exception | LinkageError e) {
                throw named("failed to restore its state", e);
            } finally {
                ContextLoader.leave(previous);
            }
        }
    }

    void siblingsReloaded() {
        if (component != null && !actor.isDead()) {
            ClassLoader previous = ContextLoader.enter(component);
            try {
                component.siblingsReloaded();
            } catch (Exception | LinkageError e) {
                throw named("failed after a reload", e);
            } finally {
                ContextLoader.leave(previous);
            }
        }
    }

    /** Whether the reload under way has retired its component. */
    boolean hasLegacy() {
        return legacy != null;
    }

    Legacy legacy() {
        return legacy != null ? legacy : new Legacy(spec, Data.absent());
    }

    void forgetLegacy() {
        legacy = null;
    }

    /** Whether it waits for a component, because its plugin is being reloaded. */
    boolean isVacant() {
        return component == null;
    }

    ComponentSpec spec() {
        return spec;
    }

    /** Keeps later actors of this name from repeating its numbers. */
    void retireRandomStream() {
        if (random != null) {
            world().randomStreams().noteUsed(actor.name(), salt);
        }
    }

    String fullName() {
        return actor.name() + "/" + name;
    }

    /** Null while its factory runs. */
    @Nullable
    Component component() {
        return component;
    }

    @Nullable
    TickHandle tickHandleOrNull() {
        return tickHandle;
    }

    @Override
    public LiveActor actor() {
        return actor;
    }

    @Override
    public LiveWorld world() {
        return actor.level().world();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public <T> Optional<T> findService(Class<T> type) {
        world().threads().requireGameThread("ComponentContext.service");
        return surroundings().services().findService(type);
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
            Belongings owner = belongings("ComponentContext.ticks");
            TickHandle handle = surroundings().ticks().register(owned(tick, partName(tick.name())), function);
            owner.add(dilated(handle));
            return handle;
        };
    }

    @Override
    public Timers timers() {
        return (timer, function) -> {
            Belongings owner = belongings("ComponentContext.timers");
            TimerSpec own = timer.named(partName(timer.name())).ownedBy(spec.owner());
            TimerHandle handle = surroundings().timers().start(own, function);
            owner.add(handle);
            return handle;
        };
    }

    @Override
    public RandomGenerator random() {
        if (random == null) {
            random = world().randomStreams().stream(fullName(), salt);
        }
        return random;
    }

    @Override
    public void onMoved(Runnable listener) {
        belongings("ComponentContext.onMoved").onMoved(listener);
        actor.follow();
    }

    @Override
    public void onDestroyed(Runnable listener) {
        belongings("ComponentContext.onDestroyed").onRelease(listener);
    }

    /** Names the component that threw. An error about the user's input names its place already. */
    private RuntimeException blame(String what, Throwable thrown) {
        return thrown instanceof InputException located ? located : named(what, thrown);
    }

    private RuntimeException named(String what, Throwable thrown) {
        String place = spec.name().location().toString();
        String owner = spec.owner().isEmpty() ? "" : " of plugin \"" + spec.owner() + '"';
        return new IllegalStateException(
                (place.isEmpty() ? "" : place + ": ") + "component \"" + fullName() + '"' + owner + " " + what + ": "
                        + thrown,
                thrown);
    }

    private Belongings belongings(String call) {
        world().threads().requireGameThread(call);
        if (belongings == null) {
            belongings = new Belongings(actor.isDead());
        }
        return belongings;
    }

    private TickSpec owned(TickSpec tick, String functionName) {
        TickSpec own = tick.named(functionName).ownedBy(spec.owner());
        return actor.isDead() ? own : own.inLevel(actor.level().tickLevel());
    }

    private TickHandle dilated(TickHandle handle) {
        if (actor.timeDilation() != 1) {
            handle.setTimeDilation(actor.timeDilation());
        }
        return handle;
    }

    private String partName(String part) {
        return part.isEmpty() ? fullName() : fullName() + "/" + part;
    }

    private Surroundings surroundings() {
        return world().surroundings();
    }
}
