package dev.detent.world;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import dev.detent.world.naming.TakenNames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Describes an actor to spawn; a scene's template is one of these. Its pose is relative to the parent. Immutable, and
 * safe on any thread: each method that sets something returns a new spec.
 */
public final class ActorSpec {
    private static final ActorSpec BLANK = new ActorSpec(new SpecFields(), Data.absent(), List.of(), 0, 0, 0);

    private final SpecFields fields;

    // These differ from actor to actor, so they are kept apart, and most specs of a scene share all the other fields.
    private final Data name;
    private final List<ComponentSpec> components;
    private final float x;
    private final float y;
    private final float z;

    private ActorSpec(SpecFields fields, Data name, List<ComponentSpec> components, float x, float y, float z) {
        this.fields = fields;
        this.name = name;
        this.components = components;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** An actor at the origin, with no components. */
    public static ActorSpec of(String name) {
        return of(Data.of(name));
    }

    /** An actor whose name was read from a file. Errors about the actor point to that place. */
    public static ActorSpec of(Data name) {
        return BLANK.named(name);
    }

    /** The same actor under another name. */
    public ActorSpec named(String name) {
        return named(Data.of(name));
    }

    /** The same actor, named by a value from a file. */
    public ActorSpec named(Data name) {
        if (name.asString().isEmpty()) {
            throw name.expected("a name that is not empty");
        }
        return new ActorSpec(fields, name, components, x, y, z);
    }

    /** Sets the position. */
    public ActorSpec at(Vector3fc position) {
        return new ActorSpec(fields, name, components, position.x(), position.y(), position.z());
    }

    /** Sets the rotation. */
    public ActorSpec rotated(Quaternionfc rotation) {
        return change(next -> next.rotation = new Quaternionf(rotation));
    }

    /** Sets the scale. None of the three factors may be zero. */
    public ActorSpec scaled(Vector3fc scale) {
        return change(next -> next.scale = new Vector3f(scale));
    }

    /** Sets the time dilation, which scales the deltas of the actor's tick functions. */
    public ActorSpec dilated(double factor) {
        return change(next -> next.timeDilation = factor);
    }

    /** Makes it a child of the named actor, which must be in the same level. It keeps its own name. */
    public ActorSpec childOf(String parent) {
        return childOf(Data.of(parent));
    }

    /** Makes it the child of the actor named by a value from a file. */
    public ActorSpec childOf(Data parent) {
        return change(next -> next.parent = parent);
    }

    /** Records the template that {@link Actor#template} reports. The scene does this for its own templates. */
    public ActorSpec fromTemplate(String template) {
        return change(next -> next.template = requireNonNull(template, "template"));
    }

    /**
     * Sets whether the actor and its descendants exist only in {@linkplain Presentation presentation}. A cosmetic
     * actor's components tick once in each presentation, and cannot change the game. The simulation cannot find it, and
     * a dedicated server never creates it.
     *
     * <p>If a frame spawns it, it is created in the next presentation. {@code spawn} then does not call its set-up
     * callback, and returns a stand-in that is destroyed already.
     */
    public ActorSpec cosmetic(boolean cosmetic) {
        return change(next -> next.cosmetic = cosmetic);
    }

    /**
     * Makes each spawn add a suffix to the name, as in {@code bullet@3fa9c2d107be}. The suffix is made from the name of
     * the tick function or timer that spawns it, the frame, and how many such actors that function has spawned in the
     * frame. So unlike the number that a repeated name gets, it does not depend on the tick order.
     */
    public ActorSpec withUniqueName() {
        return change(next -> next.uniqueName = true);
    }

    /** Adds a component. */
    public ActorSpec with(ComponentSpec component) {
        return new ActorSpec(fields, name, ComponentSpec.appended(components, component), x, y, z);
    }

    /**
     * Puts another component in the place of the one with a name, and gives it that name.
     *
     * @throws IllegalArgumentException if the name is not among {@link #componentNames}
     */
    public ActorSpec replacing(String component, ComponentSpec replacement) {
        List<ComponentSpec> all = numberedComponents();
        all.set(indexOf(component), withName(replacement, component));
        return new ActorSpec(fields, name, List.copyOf(all), x, y, z);
    }

    /**
     * Removes the component with a name. The others keep their names.
     *
     * @throws IllegalArgumentException if the name is not among {@link #componentNames}
     */
    public ActorSpec without(String component) {
        List<ComponentSpec> all = numberedComponents();
        all.remove(indexOf(component));
        return new ActorSpec(fields, name, List.copyOf(all), x, y, z);
    }

    /** Adds children, which are named {@code parent/child}. */
    public ActorSpec withChildren(List<ActorSpec> children) {
        return change(next -> next.children = Stream.concat(next.children.stream(), List.copyOf(children).stream())
                .toList());
    }

    /** Applies a function to each component spec of the actor and of its children, and uses the results. */
    public ActorSpec mapComponents(UnaryOperator<ComponentSpec> replacement) {
        ActorSpec own = new ActorSpec(fields, name, mapped(components, replacement), x, y, z);
        return fields.children.isEmpty()
                ? own
                : own.change(next -> next.children = mapped(next.children, child -> child.mapComponents(replacement)));
    }

    /** Its name, with the place where it was written. */
    public Data name() {
        return name;
    }

    /** The position from {@link #at}. */
    public Vector3fc position() {
        return new Vector3f(x, y, z);
    }

    /** The rotation from {@link #rotated}. */
    public Quaternionfc rotation() {
        return fields.rotation;
    }

    /** The scale from {@link #scaled}. */
    public Vector3fc scale() {
        return fields.scale;
    }

    /** The factor from {@link #dilated}. */
    public double timeDilation() {
        return fields.timeDilation;
    }

    /** The name from {@link #childOf}, with the place where it was written; absent if there is none. */
    public Data parent() {
        return fields.parent;
    }

    /** The name from {@link #fromTemplate}; empty if there is none. */
    public String template() {
        return fields.template;
    }

    /** The value from {@link #cosmetic}. */
    public boolean isCosmetic() {
        return fields.cosmetic;
    }

    /** Whether {@link #withUniqueName} was called. */
    public boolean hasUniqueName() {
        return fields.uniqueName;
    }

    /** Its components. */
    public List<ComponentSpec> components() {
        return components;
    }

    /**
     * The names that its components will have, in order. A second unnamed component of a type is {@code type#2}.
     *
     * @throws InputException if two components were given the same name
     */
    public List<String> componentNames() {
        return numberedComponents().stream()
                .map(component -> component.name().asString())
                .toList();
    }

    /** Its nested children. */
    public List<ActorSpec> children() {
        return fields.children;
    }

    private int indexOf(String component) {
        List<String> names = componentNames();
        if (!names.contains(component)) {
            throw new IllegalArgumentException(
                    "Actor " + name + " has no component " + Data.of(component) + "; it has " + names + ".");
        }
        return names.indexOf(component);
    }

    private List<ComponentSpec> numberedComponents() {
        TakenNames taken = new TakenNames(name.asString(), List.of());
        List<ComponentSpec> numbered = new ArrayList<>();
        for (ComponentSpec component : components) {
            numbered.add(withName(
                    component, taken.take(component.type(), component.name()).asString()));
        }
        return numbered;
    }

    private static ComponentSpec withName(ComponentSpec component, String name) {
        Data old = component.name();
        return old.asString().equals(name)
                ? component
                : component.named(Data.of(name).at(old.location()));
    }

    private static <T> List<T> mapped(List<T> items, UnaryOperator<T> replacement) {
        if (items.size() == 1) {
            return List.of(replacement.apply(items.get(0)));
        }
        List<T> copy = new ArrayList<>(items);
        copy.replaceAll(replacement);
        return List.copyOf(copy);
    }

    private ActorSpec change(Consumer<SpecFields> change) {
        SpecFields next = fields.copy();
        change.accept(next);
        return new ActorSpec(next, name, components, x, y, z);
    }

    /** Written only before it is given to a spec, whose final field then publishes it safely. */
    private static final class SpecFields {
        private static final Quaternionfc NO_ROTATION = new Quaternionf();
        private static final Vector3fc UNIT_SCALE = new Vector3f(1);

        Data parent = Data.absent();
        String template = "";
        Quaternionfc rotation = NO_ROTATION;
        Vector3fc scale = UNIT_SCALE;
        double timeDilation = 1;
        List<ActorSpec> children = List.of();
        boolean cosmetic;
        boolean uniqueName;

        SpecFields copy() {
            SpecFields copy = new SpecFields();
            copy.parent = parent;
            copy.template = template;
            copy.rotation = rotation;
            copy.scale = scale;
            copy.timeDilation = timeDilation;
            copy.children = children;
            copy.cosmetic = cosmetic;
            copy.uniqueName = uniqueName;
            return copy;
        }
    }
}
