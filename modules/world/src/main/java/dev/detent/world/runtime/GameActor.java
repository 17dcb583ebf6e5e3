package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickAccess;
import dev.detent.tick.api.host.CallerCheck;
import dev.detent.tick.api.host.DeclaredCall;
import dev.detent.tick.api.host.ObjectPreallocator;
import dev.detent.tick.api.state.FactoryCallbacks;
import dev.detent.tick.api.state.SchedulerOwned;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.world.Actor;
import dev.detent.world.ActorSpec;
import dev.detent.world.Component;
import dev.detent.world.ComponentSpec;
import dev.detent.world.pose.PoseView;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The implementation of {@link Actor}: its identity, its life and its components. {@link PosedActor} has the pose. */
final class GameActor extends PosedActor implements StateReference, SchedulerOwned, FactoryCallbacks {
    private static final String DESTROYED = " (destroyed)";

    /** Its place in the {@link ActorRegistry}. */
    int indexInWorld;

    /** Whether {@link ActorViews} lists it. */
    boolean awaitsPublishing;

    /** Whether the factories of its spec's components are running. */
    boolean beingCreated = true;

    private long id;
    private ActorOrigin origin;
    private long nameNumber;

    /** A numbered name is built on demand, by any thread. They all build an equal string. */
    private @Nullable String name;

    /** The head of a linked list, so that workers can walk it while the game thread appends. */
    private @Nullable ComponentSlot firstSlot;

    /** The {@link PoseView}s in which it is alive. */
    private byte aliveIn = PoseView.ALL;

    /** A blank actor; see {@link ObjectPreallocator}. */
    @SuppressWarnings("NullAway.Init") // Nothing sees an actor before it is filled in.
    GameActor() {}

    /** The number is added to the name, unless it is 0. */
    GameActor fillIn(long id, String name, long nameNumber, GameLevel level, String template, boolean fromLevel) {
        takeSlot(level.world().poses());
        this.id = id;
        this.name = nameNumber == 0 ? name : null;
        this.nameNumber = nameNumber;
        origin = level.originOf(template, nameNumber == 0 ? "" : name, fromLevel);
        return this;
    }

    void initialize(ActorSpec spec, @Nullable GameActor parent) {
        if (parent != null) {
            setParent(parent);
            publishParent(PoseView.EARLY);
        }
        initialize(spec.position(), spec.rotation(), spec.scale());
        if (spec.timeDilation() != 1) {
            setTimeDilation(spec.timeDilation());
        }
    }

    @Override
    public String name() {
        String known = name;
        if (known == null) {
            known = ActorRegistry.numbered(origin.baseName(), nameNumber);
            name = known;
        }
        return known;
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public Optional<String> template() {
        return origin.template().isEmpty() ? Optional.empty() : Optional.of(origin.template());
    }

    @Override
    public GameLevel level() {
        return origin.level();
    }

    @Override
    public boolean isCosmetic() {
        return world().isCosmetic() || id == ActorSpawner.STAND_IN_ID;
    }

    @Override
    public List<Component> components() {
        List<Component> components = new ArrayList<>(4);
        forEachComponent((slot, component) -> components.add(component));
        return Collections.unmodifiableList(components);
    }

    @Override
    public Map<String, Component> componentsByName() {
        Map<String, Component> byName = new LinkedHashMap<>();
        forEachComponent((slot, component) -> byName.put(slot.name(), component));
        return Collections.unmodifiableMap(byName);
    }

    @Override
    public <T> Optional<T> findComponent(Class<T> type) {
        return find(type, "Actor.findComponent");
    }

    @Override
    public <T> T component(Class<T> type) {
        return find(type, "Actor.component")
                .orElseThrow(() -> new IllegalStateException(
                        "Actor \"" + name() + "\" has no " + type.getName() + "; it has " + componentNames()));
    }

    @Override
    public Component addComponent(ComponentSpec spec) {
        callers().requireChange("Actor.addComponent");
        return world().spawner().addComponent(this, spec);
    }

    @Override
    public void removeComponent(Component component) {
        callers().requireChange("Actor.removeComponent");
        requireNonNull(component, "component");
        if (isDead()) {
            return;
        }
        ComponentSlot slot = firstSlot;
        while (slot != null && slot.componentIn(PoseView.LIVE) != component) {
            slot = slot.next;
        }
        if (slot == null) {
            throw new IllegalArgumentException(
                    "Cannot remove a " + component.getClass().getName() + " from " + this
                            + ": it was removed already, or belongs to another actor.");
        }
        if (!component.isRemovable()) {
            throw new IllegalArgumentException("Cannot remove \"" + slot.fullName() + "\": its class "
                    + component.getClass().getName() + " does not allow that; see Component.isRemovable.");
        }
        world().destroyer().remove(slot);
    }

    @Override
    public boolean isAlive() {
        return isUnrestrictedCaller()
                ? PoseView.LIVE.isIn(aliveIn)
                : world().views().current().isIn(aliveIn);
    }

    @Override
    public void destroy() {
        callers().requireChange("Actor.destroy");
        world().destroyer().destroy(this);
    }

    @Override
    public void setTimeDilation(double factor) {
        if (!(factor >= 0) || Double.isInfinite(factor)) {
            throw new IllegalArgumentException(
                    "The time dilation of " + this + " must be finite and not negative, but is " + factor + ".");
        }
        callers().requireChange("Actor.setTimeDilation");
        if (!isDead()) {
            extras().timeDilation = factor;
            for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
                slot.setTimeDilation(factor);
            }
        }
    }

    @Override
    public double timeDilation() {
        callers().requireGameThread("Actor.timeDilation");
        return extras == null ? 1 : extras.timeDilation;
    }

    @Override
    public void noteListener(Object listener) {
        ComponentSlot maker = world().beingMade;
        if (maker != null && listener.getClass().isHidden() && !(listener instanceof Serializable)) {
            maker.ownResources("Adding a listener").noteFromFactory(listener);
        }
    }

    @Override
    public String toString() {
        return "actor \"" + name() + '"';
    }

    @Override
    public String stateName() {
        return isDead() ? name() + DESTROYED : name();
    }

    @Override
    public int stateNameHash() {
        return isDead() ? StateReference.extendHash(nameHash(), DESTROYED) : nameHash();
    }

    /** The hash code of its name, which need not have been built. */
    int nameHash() {
        String known = name;
        return known != null ? known.hashCode() : ActorRegistry.hashOfNumbered(origin.baseName(), nameNumber);
    }

    /** Loads what {@link #visitState} reads into the processor's cache, and returns a number that depends on it. */
    int prefetchState() {
        String known = name;
        int sum = known == null ? 0 : known.hashCode();
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            Object component = slot.component();
            sum += component != null && component.getClass() == Object.class ? 1 : 0;
        }
        return sum;
    }

    void visitState(StateVisitor visitor) {
        visitor.enterActor(this);
        visitor.order("id", id);
        visitPose(visitor);
        if (!isOutsideHierarchies() && parent(PoseView.LIVE) instanceof GameActor parent) {
            visitor.reference("parent", parent);
        }
        origin.visitState(visitor);
        if (extras != null && extras.timeDilation != 1) {
            visitor.number("timeDilation", extras.timeDilation);
        }
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            slot.visitState(visitor);
        }
        visitor.leave();
    }

    @Override
    GameWorld world() {
        return level().world();
    }

    @Override
    void notifyMoved() {
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            slot.notifyMoved();
        }
    }

    @Override
    void parentChanged() {
        world().views().changed(this);
    }

    String baseName() {
        return nameNumber == 0 ? name() : origin.baseName();
    }

    long nameNumber() {
        return nameNumber;
    }

    /** Whether it was made from an entry in its level's list of actors. */
    boolean isFromLevel() {
        return origin.fromLevel();
    }

    /** Makes it count as spawned, when the scene has lost its entry. */
    void countAsSpawned() {
        origin = level().originOf(origin.template(), origin.baseName(), false);
    }

    /** The first of its slots, which are linked by {@link ComponentSlot#next}. Removed ones stay until they end. */
    @Nullable
    ComponentSlot firstSlot() {
        return firstSlot;
    }

    /** A copy of its slots, in order. */
    List<ComponentSlot> slots() {
        List<ComponentSlot> slots = new ArrayList<>(2);
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            slots.add(slot);
        }
        return slots;
    }

    /** Links a slot in after the last one, which is {@code last} or comes after it. */
    void append(ComponentSlot slot, @Nullable ComponentSlot last) {
        ComponentSlot end = last != null ? last : firstSlot;
        while (end != null && end.next != null) {
            end = end.next;
        }
        link(end, slot);
    }

    /** Puts another slot in one's place, or none. No any-thread function may be running. */
    void replace(ComponentSlot slot, @Nullable ComponentSlot replacement) {
        ComponentSlot previous = null;
        for (ComponentSlot each = firstSlot; each != null && each != slot; each = each.next) {
            previous = each;
        }
        if (replacement != null) {
            replacement.next = slot.next;
        }
        link(previous, replacement != null ? replacement : slot.next);
    }

    int positionOf(ComponentSlot slot) {
        int position = 0;
        for (ComponentSlot each = firstSlot; each != null && each != slot; each = each.next) {
            position++;
        }
        return position;
    }

    /** The names of its slots that are not removed, including those that a reload has left empty. */
    List<String> componentNames() {
        List<String> names = new ArrayList<>();
        PoseView view = structureView();
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            if (slot.isIn(view)) {
                names.add(slot.name());
            }
        }
        return names;
    }

    <T> void addComponentsTo(List<T> dest, Class<T> type) {
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            Component component = slot.componentIn(PoseView.LIVE);
            if (type.isInstance(component)) {
                dest.add(type.cast(component));
            }
        }
    }

    /** Makes a view of its life, its parent and its components agree with the live one. */
    void publish(PoseView view) {
        aliveIn = view.publishIn(aliveIn);
        publishParent(view);
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            slot.publish(view);
        }
    }

    /** Shows any-thread functions the state that it has after its spawn. */
    void publishSpawn() {
        publishNewPose();
        if (awaitsPublishing) {
            publish(PoseView.EARLY);
        }
    }

    void markDead() {
        aliveIn = PoseView.LIVE.setIn(aliveIn, false);
        markPoseDead();
    }

    /** Gives up its place in the pose store, once its components have ended. */
    void freePose() {
        free();
    }

    private <T> Optional<T> find(Class<T> type, String call) {
        PoseView view = structureView();
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            Component component = slot.componentIn(view);
            if (type.isInstance(component)) {
                requireDeclared(slot, type, call);
                return Optional.of(type.cast(component));
            }
        }
        return Optional.empty();
    }

    private void forEachComponent(BiConsumer<ComponentSlot, Component> action) {
        PoseView view = structureView();
        for (ComponentSlot slot = firstSlot; slot != null; slot = slot.next) {
            Component component = slot.componentIn(view);
            if (component != null) {
                requireDeclared(slot, component.getClass(), "Actor.components");
                action.accept(slot, component);
            }
        }
    }

    private void link(@Nullable ComponentSlot previous, @Nullable ComponentSlot next) {
        if (previous == null) {
            firstSlot = next;
        } else {
            previous.next = next;
        }
    }

    private void requireDeclared(ComponentSlot slot, Class<?> named, String call) {
        DeclaredCall declared = callers().declaredCall();
        if (declared == null || declared.source() == slot) {
            return;
        }
        Class<?> actual = requireNonNull(slot.component()).getClass();
        TickAccess access = declared.access();
        if (!access.mayRead(actual) && !(declared.source().ownActor() == this && access.mayWriteOwn(actual))) {
            throw declared.undeclared(call + " of " + this, "reads(" + named.getSimpleName() + ".class)");
        }
    }

    @Override
    public boolean isStateOf(CallerCheck scheduler) {
        return callers() == scheduler;
    }
}
