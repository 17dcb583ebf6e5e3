package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Restorable;
import dev.detent.plugin.SavedFields;
import dev.detent.state.walk.StateClasses;
import dev.detent.tick.api.loader.ContextLoader;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields and constructors of one of a game's classes. Making this initialises nothing. */
final class GameClass {
    final Class<?> type;

    /** By their names in a save. A field that a subclass hides has a {@code ^} for each one that hides it. */
    final Map<String, Field> fields = new LinkedHashMap<>();

    /** Those that are not saved, and that hold objects. */
    final List<Field> transients = new ArrayList<>();

    /** Null if it has no constructor without parameters. */
    final @Nullable Constructor<?> plainConstructor;

    final boolean migrates;
    final boolean rebuildsTransients;
    final boolean hidesElements;

    /** Why its objects cannot be saved, with the remedy; null if they can. */
    @Nullable
    String refusal;

    private final List<Class<?>> parameterTypes;
    private final Map<Field, String> places = new IdentityHashMap<>();
    private @Nullable Constructor<?> allocator;
    private @Nullable Object prototype;

    GameClass(Class<?> type, Consumer<Class<?>> opener) {
        this.type = type;
        Class<?> level = type;
        for (;
                !StateClasses.isSdk(level) && !StateClasses.isJdk(level);
                level = requireNonNull(level.getSuperclass())) {
            opener.accept(level);
            addFieldsOf(level);
        }
        for (; level != null && !StateClasses.isSdk(level); level = level.getSuperclass()) {
            if (StateClasses.hasInstanceFields(level)
                    && !Collection.class.isAssignableFrom(level)
                    && !Map.class.isAssignableFrom(level)) {
                refusal =
                        "it extends " + level.getName() + ", whose fields cannot be read; keep state in plain objects,"
                                + " or make the field transient if it is not state";
            }
        }
        plainConstructor = Stream.of(type.getDeclaredConstructors())
                .filter(constructor -> constructor.getParameterCount() == 0 && constructor.trySetAccessible())
                .findFirst()
                .orElse(null);
        parameterTypes = Stream.of(type.getDeclaredConstructors())
                .flatMap(constructor -> Stream.of(constructor.getParameterTypes()))
                .toList();
        migrates = overrides("migrateFrom", SavedFields.class);
        rebuildsTransients = overrides("afterRestore");
        hidesElements = StateClasses.hidesElements(type);
    }

    /** Whether no constructor takes such a value. If one does, the plain constructor may put another in its place. */
    boolean isNoArgument(Object part) {
        return parameterTypes.stream().noneMatch(parameter -> parameter.isInstance(part));
    }

    /** What errors call a field. */
    String placeOf(Field field) {
        return places.computeIfAbsent(
                field, named -> ObjectCodecs.nameOf(field.getDeclaringClass()) + "." + field.getName());
    }

    /** Makes an object with no constructor, as Java's serialization does. */
    Object allocate() {
        try {
            if (allocator == null) {
                // The JDK keeps this class in jdk.unsupported, for libraries that have no other way.
                Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
                allocator = (Constructor<?>) factory.getMethod(
                                "newConstructorForSerialization", Class.class, Constructor.class)
                        .invoke(
                                factory.getMethod("getReflectionFactory").invoke(null),
                                type,
                                Object.class.getConstructor());
            }
            return construct(requireNonNull(allocator));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    type.getName() + " has no constructor without parameters, and the runtime lacks jdk.unsupported",
                    e);
        }
    }

    /** An object from its smallest constructor, with zeros for arguments, which shows the initial values; or null. */
    @Nullable
    Object prototype() {
        if (prototype == null) {
            Constructor<?> smallest = Collections.min(
                    List.of(type.getDeclaredConstructors()),
                    Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                            .thenComparing(Constructor::toString));
            try {
                smallest.setAccessible(true);
                prototype = construct(
                        smallest,
                        Stream.of(smallest.getParameterTypes())
                                .map(GameClass::zeroOf)
                                .toArray());
            } catch (IllegalArgumentException needsRealArguments) {
                return null;
            }
        }
        return prototype;
    }

    /** Has the next {@link #prototype} be a new one, since an object has taken a mutable value from it. */
    void dropPrototype() {
        prototype = null;
    }

    static @Nullable Object zeroOf(Class<?> type) {
        return Array.get(Array.newInstance(type, 1), 0);
    }

    static Object construct(Constructor<?> constructor, @Nullable Object... arguments) {
        Class<?> type = constructor.getDeclaringClass();
        ClassLoader previous = ContextLoader.switchTo(ContextLoader.of(type));
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw new IllegalArgumentException(
                    "the constructor of " + ObjectCodecs.nameOf(type) + " threw " + cause, cause);
        } finally {
            ContextLoader.leave(previous);
        }
    }

    static @Nullable Object read(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A final field is written only if it differs, since newer JDKs warn of that. */
    static void write(Field field, Object owner, @Nullable Object value) {
        try {
            if (!Modifier.isFinal(field.getModifiers()) || !ScalarValues.same(field.get(owner), value)) {
                field.set(owner, value);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(field + " cannot be set: " + e.getMessage(), e);
        }
    }

    static PartSink.Hold holdOf(Field field) {
        if (!Modifier.isFinal(field.getModifiers())) {
            return PartSink.Hold.CHANGING;
        }
        return field.getType().isInterface() && field.getType().getPackageName().equals("org.joml")
                ? PartSink.Hold.READ_ONLY
                : PartSink.Hold.FIXED;
    }

    private void addFieldsOf(Class<?> level) {
        Field[] declared = level.getDeclaredFields();
        // The JVM promises no order.
        Arrays.sort(declared, Comparator.comparing(Field::getName));
        for (Field field : declared) {
            if (Modifier.isStatic(field.getModifiers())) {
                continue;
            }
            if (!field.trySetAccessible()) {
                refusal = "its fields cannot be read; add \"opens " + level.getPackageName() + ";\" to the module "
                        + level.getModule().getName();
            } else if (!Modifier.isTransient(field.getModifiers()) && !isTool(field)) {
                String name = field.getName();
                while (fields.putIfAbsent(name, field) != null) {
                    name += "^";
                }
            } else if (!field.getType().isPrimitive()) {
                transients.add(field);
            }
        }
    }

    /** A logger or a lock counts as transient, except in a record or a lambda, which has no such thing. */
    private boolean isTool(Field field) {
        return !type.isRecord() && !type.isHidden() && ObjectCodecs.isTool(field.getType());
    }

    private boolean overrides(String method, Class<?>... parameters) {
        try {
            return Restorable.class.isAssignableFrom(type)
                    && type.getMethod(method, parameters).getDeclaringClass() != Restorable.class;
        } catch (NoSuchMethodException | LinkageError optionalDependency) {
            return true;
        }
    }
}
