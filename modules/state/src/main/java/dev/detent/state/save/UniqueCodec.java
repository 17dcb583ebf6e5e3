package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Data;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** For objects that exist once, and are found by name: enum constants, classes, and the engine's services. */
abstract class UniqueCodec extends ObjectCodec {
    private static final String NAME = "name";

    private static final Map<String, Object> JDK_CONSTANTS = Map.of(
            "emptyList", Collections.emptyList(),
            "emptySet", Collections.emptySet(),
            "emptyMap", Collections.emptyMap(),
            "naturalOrder", Comparator.<String>naturalOrder(),
            "reverseOrder", Comparator.<String>reverseOrder(),
            "caseInsensitiveOrder", String.CASE_INSENSITIVE_ORDER);

    private UniqueCodec(String kind) {
        super(kind);
    }

    @Override
    final boolean isMutable() {
        return false;
    }

    private static void name(Class<?> type, GameClasses classes, PartSink out) {
        out.type(type);
        if (!classes.mayName(type)) {
            out.attribute(ObjectWriter.REFUSAL, () -> ObjectCodecs.notOfGame(type));
        }
    }

    private static Class<?> namedClass(SavedObject object, GameClasses classes) {
        Class<?> type = object.requireClass();
        if (!classes.mayName(type)) {
            throw object.error(ObjectCodecs.notOfGame(type));
        }
        return type;
    }

    /** Enum constants. */
    static final class Enums extends UniqueCodec {
        private final GameClasses classes;

        Enums(GameClasses classes) {
            super("enum");
            this.classes = classes;
        }

        @Override
        void describe(Object value, PartSink out) {
            name(((Enum<?>) value).getDeclaringClass(), classes, out);
            out.attribute(NAME, ((Enum<?>) value)::name);
        }

        @Override
        Class<?> classOf(SavedObject object) {
            return namedClass(object, classes);
        }

        @Override
        Object make(SavedObject object, List<@Nullable Object> values) {
            Class<?> type = classOf(object);
            String name = object.entry.get(NAME, String.class);
            Enum<?> renamed = classes.changes.constants().get(new CodeChanges.ConstantName(type, name));
            if (renamed != null) {
                object.replaced = true;
                return renamed;
            }
            return Stream.of(type.isEnum() ? type.getEnumConstants() : new Object[0])
                    .filter(constant -> ((Enum<?>) constant).name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> object.error(type.getName() + " has no constant " + Data.of(name)
                            + "; say which one takes its place with SaveMigrations.renamedConstant"));
        }
    }

    /** {@code Class} objects. */
    static final class Classes extends UniqueCodec {
        private static final List<Class<?>> PRIMITIVES = List.of(
                boolean.class,
                byte.class,
                short.class,
                char.class,
                int.class,
                long.class,
                float.class,
                double.class,
                void.class);

        private final GameClasses classes;

        Classes(GameClasses classes) {
            super("class");
            this.classes = classes;
        }

        @Override
        void describe(Object value, PartSink out) {
            name((Class<?>) value, classes, out);
        }

        @Override
        Object make(SavedObject object, List<@Nullable Object> values) {
            Class<?> type = PRIMITIVES.stream()
                    .filter(primitive -> primitive.getName().equals(object.className()))
                    .findFirst()
                    .orElseGet(() -> namedClass(object, classes));
            Class<?> bound = DeclaredTypes.erasure(DeclaredTypes.argument(object.declared, 0));
            if (!bound.isAssignableFrom(ScalarValues.boxed(type))) {
                throw object.error("the class " + type.getName() + " is no " + bound.getName());
            }
            return type;
        }
    }

    /** The objects of {@link SaveEnvironment#named}, and some constants of the JDK. */
    static final class Named extends UniqueCodec {
        private final Map<String, Object> byName = new HashMap<>(JDK_CONSTANTS);
        private final Map<Object, String> names = new IdentityHashMap<>();

        Named(Map<String, Object> named) {
            super("named");
            byName.putAll(named);
            JDK_CONSTANTS.forEach((name, value) -> names.put(value, name));
            named.forEach((name, value) -> names.putIfAbsent(value, name));
        }

        boolean has(Object value) {
            return names.containsKey(value);
        }

        @Override
        void describe(Object value, PartSink out) {
            out.attribute(NAME, () -> requireNonNull(names.get(value)));
        }

        @Override
        Object make(SavedObject object, List<@Nullable Object> values) {
            String name = object.entry.get(NAME, String.class);
            Object found = byName.get(name);
            if (found == null) {
                throw object.error("this run has no " + name + "; is a plugin missing?");
            }
            return found;
        }
    }
}
