package dev.detent.state.walk;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.Stateful;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which parts of which objects are state, and warns once of each that cannot be read. For the game thread. */
public final class ClassLayouts {

    private final Consumer<Class<?>> opener;
    private final Consumer<String> warnings;
    private final Map<Class<?>, ClassLayout> layouts = new IdentityHashMap<>();
    private final Set<String> warned = new HashSet<>();
    private BiPredicate<Class<?>, String> fieldFilter = (type, field) -> true;
    private int leftOutModifiers = Modifier.STATIC | Modifier.TRANSIENT;

    /** {@code opener} opens a class's package to this module, if it can. */
    public ClassLayouts(Consumer<Class<?>> opener, Consumer<String> warnings) {
        this.opener = opener;
        this.warnings = warnings;
    }

    /** Forgets all classes, so that those of a reloaded plugin can be unloaded. */
    public void clear() {
        layouts.clear();
    }

    /** Leaves out the fields that a filter refuses. It gets each field's declaring class and name. */
    public void filterFields(BiPredicate<Class<?>, String> filter) {
        fieldFilter = filter;
        clear();
    }

    /** Takes transient fields for state, to find one that should not be transient. */
    public void includeTransientFields() {
        leftOutModifiers = Modifier.STATIC;
        clear();
    }

    ClassLayout of(Class<?> type) {
        ClassLayout layout = layouts.get(type);
        if (layout == null) {
            layout = describe(type);
            layouts.put(type, layout);
        }
        return layout;
    }

    /** Warns that a field, or something in it, holds an {@link ObjectKind#UNREADABLE} object. */
    void warnOfUnreadable(@Nullable StateField holder, ClassLayout held, String cause) {
        if (warned.add(holder == null ? held.name : holder.toString())) {
            warnings.accept(
                    holder == null
                            ? "the digest leaves out a " + held.name + ", which " + cause
                            : "the digest leaves out the " + held.name + " in the field " + holder + ", which " + cause
                                    + "; keep state in plain objects, or make the field transient if it is not state");
        }
    }

    private ClassLayout describe(Class<?> type) {
        PlainValues.ValueWriter writer = PlainValues.writerOf(type);
        if (writer != null) {
            return new ClassLayout(type, ObjectKind.VALUE, null, writer);
        }
        ObjectKind kind = kindOf(type);
        try {
            return switch (kind) {
                case FIELDS -> withFields(type);
                case SEQUENCE, SET, MAP ->
                    new ClassLayout(type, kind, StateClasses.addsToJdkCollection(type) ? listerOf(type) : null, null);
                default -> new ClassLayout(type, kind);
            };
        } catch (LinkageError missing) {
            // A field's type is in an optional dependency.
            return new ClassLayout(type, ObjectKind.UNREADABLE);
        }
    }

    private static ObjectKind kindOf(Class<?> type) {
        if (StateClasses.isNeverState(type)) {
            return ObjectKind.IGNORED;
        }
        if (StateReference.class.isAssignableFrom(type)) {
            return ObjectKind.REFERENCE;
        }
        if (Stateful.class.isAssignableFrom(type)) {
            return ObjectKind.SELF_LISTING;
        }
        if (type.isArray()) {
            return ObjectKind.ARRAY;
        }
        if (Map.class.isAssignableFrom(type)) {
            return WeakHashMap.class.isAssignableFrom(type) ? ObjectKind.UNREADABLE : ObjectKind.MAP;
        }
        if (Collection.class.isAssignableFrom(type)) {
            boolean heap =
                    PriorityQueue.class.isAssignableFrom(type) || PriorityBlockingQueue.class.isAssignableFrom(type);
            boolean ordered = List.class.isAssignableFrom(type) || (Queue.class.isAssignableFrom(type) && !heap);
            return ordered ? ObjectKind.SEQUENCE : ObjectKind.SET;
        }
        return type == Object.class || StateClasses.isSdk(type) ? ObjectKind.IGNORED : ObjectKind.FIELDS;
    }

    private ClassLayout withFields(Class<?> type) {
        for (Class<?> level = type; level != null && !StateClasses.isSdk(level); level = level.getSuperclass()) {
            if (StateClasses.isJdk(level) && StateClasses.hasInstanceFields(level)) {
                return new ClassLayout(type, ObjectKind.UNREADABLE);
            }
        }
        return new ClassLayout(type, ObjectKind.FIELDS, listerOf(type), null);
    }

    /** Lists the fields that the game's classes declare. */
    private FieldLister listerOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> level = type;
                !StateClasses.isSdk(level) && !StateClasses.isJdk(level);
                level = requireNonNull(level.getSuperclass())) {
            for (Field field : stateFieldsOf(level)) {
                opener.accept(level);
                if (field.trySetAccessible()) {
                    fields.add(field);
                } else {
                    warnOfClosedPackage(level);
                }
            }
        }
        return new FieldLister(fields);
    }

    /** Sorted by name, since the JVM promises no order. */
    private List<Field> stateFieldsOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> (field.getModifiers() & leftOutModifiers) == 0)
                .filter(field -> !StateClasses.isNeverState(field.getType()))
                .filter(field -> fieldFilter.test(type, field.getName()))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
    }

    private void warnOfClosedPackage(Class<?> type) {
        if (warned.add(type.getPackageName())) {
            warnings.accept("the digest leaves out the fields of " + ClassLayout.nameOf(type)
                    + " and the rest of its package; add \"opens " + type.getPackageName() + ";\" to the module "
                    + type.getModule().getName());
        }
    }
}
