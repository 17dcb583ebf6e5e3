package dev.detent.state.save;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** For a game's records, which only their canonical constructors can make. */
final class RecordCodec extends ObjectCodec {
    private final ObjectCodecs codecs;
    private final Map<Class<?>, List<Field>> fieldsInOrder = new IdentityHashMap<>();
    private final Map<Class<?>, Constructor<?>> constructors = new IdentityHashMap<>();

    RecordCodec(ObjectCodecs codecs) {
        super("record");
        this.codecs = codecs;
    }

    @Override
    void describe(Object value, PartSink out) {
        out.type(value.getClass());
        for (Field field : fieldsOf(value.getClass())) {
            out.field(field.getName(), GameClass.read(field, value), GameClass.holdOf(field));
        }
        if (!codecs.classes.isOwn(value.getClass())) {
            out.needsOriginal(ObjectCodecs.notOfGame(value.getClass()));
        }
    }

    @Override
    Class<?> classOf(SavedObject object) {
        if (object.live != null) {
            return object.live.getClass();
        }
        Class<?> type = object.requireClass();
        if (!codecs.classes.isOwn(type)) {
            throw object.error(ObjectCodecs.notOfGame(type));
        }
        if (!type.isRecord() || codecs.ofClass(type) != this) {
            throw object.error("the class " + type.getName() + " is no record in this build");
        }
        return type;
    }

    @Override
    boolean matches(SavedObject object, Object live) {
        return object.findClass() == live.getClass();
    }

    @Override
    boolean isMutable() {
        return false;
    }

    @Override
    boolean readsParts() {
        return true;
    }

    @Override
    List<Part> parts(SavedObject object) {
        GameClass layout = codecs.layoutOf(classOf(object));
        List<Part> parts = new ArrayList<>();
        for (Field field : fieldsOf(layout.type)) {
            if (object.fields().indexOf(field.getName()) >= 0) {
                parts.add(
                        new Part(object.fields().find(field.getName()), field.getGenericType(), layout.placeOf(field)));
            }
        }
        return parts;
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        Class<?> type = classOf(object);
        List<Field> fields = fieldsOf(type);
        @Nullable Object[] arguments = new Object[fields.size()];
        boolean same = object.live != null;
        int next = 0;
        for (int i = 0; i < arguments.length; i++) {
            Field field = fields.get(i);
            arguments[i] =
                    object.fields().indexOf(field.getName()) >= 0 ? values.get(next++) : initialValue(object, field);
            same = same && ScalarValues.same(arguments[i], GameClass.read(field, object.live));
        }
        if (same) {
            return requireNonNull(object.live);
        }
        Object made = GameClass.construct(constructors.computeIfAbsent(type, this::canonicalConstructor), arguments);
        for (int i = 0; i < arguments.length; i++) {
            Object held = GameClass.read(fields.get(i), made);
            if (held != null && held != arguments[i]) {
                object.loader.noteCopy(object.fields().find(fields.get(i).getName()), held);
            }
        }
        return made;
    }

    /** A record has no initial values, so a new component has that of the scene's settings, or else is empty. */
    private @Nullable Object initialValue(SavedObject object, Field field) {
        if (object.live != null) {
            return GameClass.read(field, object.live);
        }
        if (field.getType() == Optional.class) {
            return Optional.empty();
        }
        Class<?> type = field.getDeclaringClass();
        // A constructor that takes only the older components says what the new ones are.
        for (Constructor<?> older : type.getDeclaredConstructors()) {
            List<Part> parts = parts(object);
            if (parts.stream()
                            .map(part -> DeclaredTypes.erasure(part.type()))
                            .toList()
                            .equals(List.of(older.getParameterTypes()))
                    && older.trySetAccessible()) {
                Object[] arguments = parts.stream()
                        .map(part -> object.loader.get(part.saved(), part.type(), part.place()))
                        .toArray();
                return GameClass.read(field, GameClass.construct(older, arguments));
            }
        }
        throw object.error("the save has no value for the new component "
                + codecs.layoutOf(type).placeOf(field)
                + "; make it an Optional, or keep a constructor that takes only the other components");
    }

    private List<Field> fieldsOf(Class<?> type) {
        return fieldsInOrder.computeIfAbsent(
                type,
                record -> Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .map(name -> requireNonNull(codecs.layoutOf(type).fields.get(name)))
                        .toList());
    }

    private Constructor<?> canonicalConstructor(Class<?> type) {
        try {
            Constructor<?> canonical = type.getDeclaredConstructor(
                    fieldsOf(type).stream().map(Field::getType).toArray(Class<?>[]::new));
            canonical.setAccessible(true);
            return canonical;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }
}
