package dev.detent.state.walk;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The walk over the state. The SDK's parts list their own state to it, and it follows a game's objects by reflection.
 *
 * <p><b>The problem.</b> Objects can be shared, form cycles, and lie in hash sets whose order differs from run to run.
 * The result must not depend on that order, and a long chain of objects must not overflow the stack.
 *
 * <p><b>The choice.</b> Objects are listed breadth first, each once. An object is named after <i>all</i> the shortest
 * paths that lead to it, in a way that does not depend on which was found first. Any longer path is listed as a
 * reference to that name.
 */
public abstract sealed class StateWalker implements StateVisitor permits DigestWalker, ListingWalker {
    final ClassLayouts layouts;
    final ComponentFinder components;

    /** The actor whose scope is open. */
    @Nullable
    StateReference actor;

    private final Map<Object, ReachedObject> reached = new IdentityHashMap<>();

    /** In the order of reaching. The entries after {@link #reachedCount} are kept for the next walk. */
    private final List<ReachedObject> queue = new ArrayList<>();

    private int reachedCount;
    private int distance;
    private @Nullable StateField holder;
    private @Nullable ClassLayout lastLayout;
    private @Nullable DigestWalker hasher;

    /** Finds the name of a component that a field refers to. */
    public interface ComponentFinder {
        /** Null if its fields are to be listed here, since no actor lists them. */
        @Nullable
        StateReference find(Object component, @Nullable StateReference likelyActor);
    }

    StateWalker(ClassLayouts layouts, ComponentFinder components) {
        this.layouts = layouts;
        this.components = components;
    }

    /** Lists a text that a game holds, which unlike the SDK's names can be anything. */
    void gameText(String name, String value) {
        text(name, value);
    }

    /** Lists a large value that cannot change, and that many fields may share. */
    void constant(String name, Object value, PlainValues.ValueWriter writer) {
        writer.write(name, value, this);
    }

    /** Notes a shortest path to an object: the field {@code name} of the open scope. */
    abstract void addPath(String name, ReachedObject target, boolean first);

    /** Lists a longer path to an object. */
    abstract void addAlias(String name, ReachedObject target);

    /** Closes all scopes, and opens that of an object. */
    abstract void enterObject(ReachedObject object);

    /** Opens the scope of a member of a set, or of a map's entry. */
    abstract void enterKey(Object key, long keyHash);

    /** Lists the class of the object whose fields follow. */
    abstract void className(ClassLayout layout);

    /** Counts a position in an array or a list, and returns the name to list its element under. */
    abstract String element(int index);

    @Override
    public final void value(String name, @Nullable Object value) {
        value(name, value, null);
    }

    @Override
    public final void fields(Object owner) {
        ClassLayout layout = layoutOf(owner);
        switch (layout.kind) {
            case IGNORED -> {}
            case FIELDS -> listFields(owner, layout);
            case VALUE, UNREADABLE -> value("", owner, null);
            // As a component, it must not count as a reference to itself.
            case SELF_LISTING, REFERENCE -> {
                if (owner instanceof Stateful own) {
                    own.visitState(this);
                }
            }
            default -> reach("", owner, layout, null);
        }
    }

    @Override
    public final Role roleOf(Object component) {
        return switch (layoutOf(component).kind) {
            case IGNORED -> Role.NOT_STATE;
            case SELF_LISTING, REFERENCE -> Role.OF_SDK;
            default -> Role.OF_GAME;
        };
    }

    @Override
    public final void listeners(String name, List<?> listeners) {
        int position = 0;
        for (int i = 0; i < listeners.size(); i++) {
            Object listener = listeners.get(i);
            if (layouts.of(listener.getClass()).kind != ObjectKind.IGNORED) {
                enter(name);
                order("position", position++);
                value("", listener, null);
                leave();
            }
        }
    }

    final void value(String name, @Nullable Object value, @Nullable StateField field) {
        if (value == null) {
            return;
        }
        // Most components hold their own actor.
        if (value == actor) {
            reference(name, actor);
            return;
        }
        ClassLayout layout = field != null ? field.layoutOf(value, layouts) : layouts.of(value.getClass());
        switch (layout.kind) {
            case IGNORED -> {}
            case REFERENCE -> reference(name, (StateReference) value);
            case VALUE -> requireNonNull(layout.writer).write(name, value, this);
            case UNREADABLE -> layouts.warnOfUnreadable(field != null ? field : holder, layout, "cannot be read");
            default -> {
                StateReference slot = layout.isComponent ? components.find(value, actor) : null;
                if (slot != null) {
                    reference(name, slot);
                } else {
                    reach(name, value, layout, field != null ? field : holder);
                }
            }
        }
    }

    /** Queues an object that has an identity. */
    void reach(String name, Object value, ClassLayout layout, @Nullable StateField field) {
        // Whether empty immutable collections are shared differs between versions of the JDK.
        if (isEmptyConstant(value, layout)) {
            text(name, "empty");
            return;
        }
        ReachedObject known = reached.get(value);
        if (known == null) {
            if (reachedCount == queue.size()) {
                queue.add(new ReachedObject());
            }
            ReachedObject added = queue.get(reachedCount++);
            added.value = value;
            added.layout = layout;
            added.holder = field;
            added.distance = distance + 1;
            reached.put(value, added);
            addPath(name, added, true);
        } else if (known.distance > distance) {
            addPath(name, known, false);
        } else {
            addAlias(name, known);
        }
    }

    /** Lists the objects that have been reached, and those that they lead to. */
    final void listReachedObjects() {
        actor = null;
        for (int i = 0; i < reachedCount; i++) {
            ReachedObject next = queue.get(i);
            ClassLayout layout = requireNonNull(next.layout);
            distance = next.distance;
            holder = next.holder;
            enterObject(next);
            try {
                listContent(requireNonNull(next.value), layout);
                leave();
            } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
                // A collection is the game's code, or another thread may be changing it. Neither may stop a run.
                layouts.warnOfUnreadable(next.holder, layout, "threw " + e);
            }
        }
    }

    /** Lets go of the game's objects and classes. */
    final void forgetObjects() {
        for (int i = 0; i < reachedCount; i++) {
            ReachedObject done = queue.get(i);
            done.value = null;
            done.layout = null;
            done.holder = null;
        }
        if (reachedCount > 0) {
            reached.clear();
        }
        if (hasher != null) {
            hasher.forgetHashes();
        }
        reachedCount = 0;
        distance = 0;
        holder = null;
        lastLayout = null;
    }

    final void listContent(Object value, ClassLayout layout) {
        switch (layout.kind) {
            case SELF_LISTING -> ((Stateful) value).visitState(this);
            case ARRAY -> listArray(value);
            case SEQUENCE -> listSequence((Collection<?>) value);
            case SET -> listSet((Collection<?>) value, layout.keepsInsertionOrder);
            case MAP -> listMap((Map<?, ?>) value, layout.keepsInsertionOrder);
            default -> {}
        }
        // A game's subclass of a collection has both elements and fields.
        if (layout.fields != null) {
            listFields(value, layout);
        }
    }

    /** Lists the elements of an array. */
    void listArray(Object array) {
        int length = Array.getLength(array);
        number("length", length);
        listElements(array, 0, length);
    }

    /** Tells the members of a set apart. */
    long hashOfKey(Object key) {
        return hasher().hashKey(key);
    }

    /** A second walker, which hashes one key or a part of an array at a time. */
    final DigestWalker hasher() {
        if (hasher == null) {
            hasher = DigestWalker.forKeys(layouts, components);
        }
        return hasher;
    }

    private ClassLayout layoutOf(Object owner) {
        ClassLayout layout = lastLayout;
        if (layout == null || layout.type != owner.getClass()) {
            layout = layouts.of(owner.getClass());
            lastLayout = layout;
        }
        return layout;
    }

    private void listFields(Object owner, ClassLayout layout) {
        className(layout);
        requireNonNull(layout.fields).list(owner, this);
    }

    final void listElements(Object array, int from, int to) {
        for (int i = from; i < to; i++) {
            String name = element(i);
            if (array instanceof Object[] objects) {
                value(name, objects[i], null);
            } else if (array instanceof float[] floats) {
                number(name, floats[i]);
            } else if (array instanceof int[] ints) {
                number(name, ints[i]);
            } else if (array instanceof byte[] bytes) {
                number(name, bytes[i]);
            } else if (array instanceof long[] longs) {
                number(name, longs[i]);
            } else if (array instanceof double[] doubles) {
                number(name, doubles[i]);
            } else if (array instanceof boolean[] flags) {
                flag(name, flags[i]);
            } else {
                number(name, array instanceof short[] shorts ? shorts[i] : ((char[]) array)[i]);
            }
        }
    }

    private void listSequence(Collection<?> elements) {
        int index = 0;
        for (Object element : elements) {
            value(element(index++), element, null);
        }
        number("size", index);
    }

    private void listSet(Collection<?> members, boolean linked) {
        int position = 0;
        for (Object member : members) {
            enterMember(member, linked, position++);
            leave();
        }
        number("size", position);
    }

    private void listMap(Map<?, ?> map, boolean linked) {
        int position = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            enterMember(entry.getKey(), linked, position++);
            value("value", entry.getValue(), null);
            leave();
        }
        number("size", position);
    }

    private void enterMember(@Nullable Object key, boolean linked, int position) {
        Object present = key == null ? "null" : key;
        enterKey(present, hashOfKey(present));
        value("key", key, null);
        if (linked) {
            order("position", position);
        }
    }

    private static boolean isEmptyConstant(Object value, ClassLayout layout) {
        return layout.isJdkConstant
                && (value instanceof Map<?, ?> map ? map.isEmpty() : ((Collection<?>) value).isEmpty());
    }
}
