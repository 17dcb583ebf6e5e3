package dev.detent.state.walk;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.PresentationOnly;
import dev.detent.tick.api.state.StateReference;
import dev.detent.tick.api.state.Stateful;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which parts of which objects are state, and warns once of each that cannot be read. For the game thread. */
public final class ClassLayouts {
    /** The SDK's classes list their own state, or have none. The stock gameplay plugin is read like any game. */
    private static final Pattern SDK_CLASS = Pattern.compile(
            "dev\\.detent\\.(tick|world|assets|physics|render|scene|json|state|engine|insight|launcher|testkit"
                    + "|plugin(?!\\.gameplay))\\..*");

    /** These never change, or hold nothing that gameplay reads. */
    private static final List<Class<?>> STATELESS = List.of(
            Path.class, Pattern.class, Locale.class, Charset.class, Lock.class, ReadWriteLock.class, Proxy.class);

    private static final Set<String> LOGGERS = Set.of(
            "java.lang.System$Logger",
            "java.util.logging.Logger",
            "org.slf4j.Logger",
            "org.apache.logging.log4j.Logger",
            "org.apache.commons.logging.Log",
            "org.jboss.logging.Logger");

    private final Consumer<Class<?>> opener;
    private final Consumer<String> warnings;
    private final Map<Class<?>, ClassLayout> layouts = new IdentityHashMap<>();
    private final Set<String> warned = new HashSet<>();
    private BiPredicate<Class<?>, String> fieldFilter = (type, field) -> true;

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
                    new ClassLayout(type, kind, addsToJdkCollection(type) ? listerOf(type) : null, null);
                default -> new ClassLayout(type, kind);
            };
        } catch (LinkageError missing) {
            // A field's type is in an optional dependency.
            return new ClassLayout(type, ObjectKind.UNREADABLE);
        }
    }

    /**
     * Whether it extends a complete collection of the JDK, such as {@code ArrayList}. The fields of any other
     * collection only hold its elements, perhaps in hash order.
     */
    private static boolean addsToJdkCollection(Class<?> type) {
        Class<?> base = type;
        while (!isJdk(base)) {
            base = requireNonNull(base.getSuperclass());
        }
        return base != type
                && !Modifier.isAbstract(base.getModifiers())
                && (Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base));
    }

    private static ObjectKind kindOf(Class<?> type) {
        if (isOrExtends(type, ClassLayouts::isNeverState)) {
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
        return type == Object.class || isSdk(type) ? ObjectKind.IGNORED : ObjectKind.FIELDS;
    }

    private ClassLayout withFields(Class<?> type) {
        for (Class<?> level = type; level != null && !isSdk(level); level = level.getSuperclass()) {
            if (isJdk(level) && hasInstanceFields(level)) {
                return new ClassLayout(type, ObjectKind.UNREADABLE);
            }
        }
        return new ClassLayout(type, ObjectKind.FIELDS, listerOf(type), null);
    }

    /** Lists the fields that the game's classes declare. */
    private FieldLister listerOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> level = type; !isSdk(level) && !isJdk(level); level = requireNonNull(level.getSuperclass())) {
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
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                .filter(field -> !isOrExtends(field.getType(), ClassLayouts::isNeverState))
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

    private static boolean hasInstanceFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields()).anyMatch(field -> !Modifier.isStatic(field.getModifiers()));
    }

    private static boolean isNeverState(Class<?> type) {
        return type.isAnnotationPresent(PresentationOnly.class)
                || STATELESS.contains(type)
                || LOGGERS.contains(type.getName());
    }

    private static boolean isOrExtends(@Nullable Class<?> type, Predicate<Class<?>> test) {
        return type != null
                && (test.test(type)
                        || isOrExtends(type.getSuperclass(), test)
                        || Arrays.stream(type.getInterfaces()).anyMatch(above -> isOrExtends(above, test)));
    }

    private static boolean isSdk(Class<?> type) {
        return SDK_CLASS.matcher(type.getName()).matches();
    }

    private static boolean isJdk(Class<?> type) {
        String module = type.getModule().getName();
        return module != null && (module.startsWith("java.") || module.startsWith("jdk."));
    }
}
