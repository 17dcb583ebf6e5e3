package dev.detent.world;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickGroup;
import dev.detent.tick.TickSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Describes a component to create. Immutable, and safe on any thread: each method that sets something returns a new
 * spec.
 */
public final class ComponentSpec {
    private final TypeAndFactory origin;
    private final Data name;
    private final String owner;
    private final TickSpec tick;
    private final List<Data> after;

    /** The answer of {@link #tick()}, which every spawn asks for. */
    private final Optional<TickSpec> ticking;

    private ComponentSpec(TypeAndFactory origin, Data name, String owner, TickSpec tick, List<Data> after) {
        this.origin = origin;
        this.name = name;
        this.owner = requireNonNull(owner, "owner");
        this.tick = requireNonNull(tick, "tick");
        this.after = after;
        ticking = TickFunction.class.isAssignableFrom(origin.componentClass()) ? Optional.of(tick) : Optional.empty();
    }

    /**
     * Describes a component that {@code factory} creates. If its class implements {@link TickFunction}, it ticks in
     * PRE_PHYSICS by default.
     *
     * @param type the name of the component's type, which is also the component's default name
     */
    public static ComponentSpec of(String type, Class<? extends Component> componentClass, ComponentFactory factory) {
        TypeAndFactory origin = new TypeAndFactory(
                requireNonNull(type, "type"),
                requireNonNull(componentClass, "componentClass"),
                requireNonNull(factory, "factory"));
        return new ComponentSpec(origin, Data.of(type), "", TickSpec.in(TickGroup.PRE_PHYSICS), List.of());
    }

    /** Like {@link #of(String, Class, ComponentFactory)}, for a lambda or method reference, which can then be saved. */
    public static ComponentSpec of(
            String type, Class<? extends Component> componentClass, SerializableComponentFactory factory) {
        return of(type, componentClass, (ComponentFactory) factory);
    }

    /** Names the component. */
    public ComponentSpec named(String name) {
        return named(Data.of(name));
    }

    /** Sets a name that was read from a file. Errors about the component point to that place. */
    public ComponentSpec named(Data name) {
        if (name.asString().isEmpty() || name.asString().contains("/")) {
            throw name.expected("a name that is not empty and has no \"/\"");
        }
        return new ComponentSpec(origin, name, owner, tick, after);
    }

    /** Names the plugin that its ticks and timers belong to. */
    public ComponentSpec ownedBy(String owner) {
        return new ComponentSpec(origin, name, owner, tick, after);
    }

    /** Sets how it ticks. The world supplies the function's name, owner and level. */
    public ComponentSpec ticking(TickSpec tick) {
        return new ComponentSpec(origin, name, owner, tick, after);
    }

    /** Adds a prerequisite by name: {@code actor/component}, or {@code ./component} relative to its own actor. */
    public ComponentSpec after(String function) {
        return after(Data.of(function));
    }

    /** Adds a prerequisite whose name was read from a file. Errors about the prerequisite point to that place. */
    public ComponentSpec after(Data function) {
        if (!function.asString().contains("/")) {
            throw function.expected("a function's name, as \"actor/component\" or \"./component\"");
        }
        return new ComponentSpec(origin, name, owner, tick, appended(after, function));
    }

    /** The name of its type. */
    public String type() {
        return origin.type();
    }

    /** The class of the components that it makes. */
    public Class<? extends Component> componentClass() {
        return origin.componentClass();
    }

    /** What makes the components. */
    public ComponentFactory factory() {
        return origin.factory();
    }

    /** Its name, with the place where it was written. */
    public Data name() {
        return name;
    }

    /** The owner from {@link #ownedBy}; empty if there is none. */
    public String owner() {
        return owner;
    }

    /** How the component ticks; empty if its class does not implement {@link TickFunction}. */
    public Optional<TickSpec> tick() {
        return ticking;
    }

    /** The names of its prerequisites, with the places where they were written. */
    public List<Data> prerequisites() {
        return after;
    }

    static <T> List<T> appended(List<T> items, T last) {
        if (items.isEmpty()) {
            return List.of(last);
        }
        List<T> all = new ArrayList<>(items.size() + 1);
        all.addAll(items);
        all.add(last);
        return List.copyOf(all);
    }

    private record TypeAndFactory(String type, Class<? extends Component> componentClass, ComponentFactory factory) {}
}
