package dev.detent.state.save;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For arrays. */
final class ArrayCodec extends ObjectCodec {
    private static final String VALUES = "values";

    ArrayCodec() {
        super("array");
    }

    @Override
    void describe(Object value, PartSink out) {
        if (value instanceof Object[] objects) {
            out.type(value.getClass());
            out.items(Arrays.asList(objects), PartSink.Hold.CHANGING);
        } else {
            out.attribute(VALUES, () -> copyOf(value));
        }
    }

    @Override
    Class<?> classOf(SavedObject object) {
        Object values = object.entry.find(VALUES);
        Class<?> type = values != null ? values.getClass() : object.requireClass();
        if (!type.isArray() || type.getComponentType().isPrimitive() != (values != null)) {
            throw object.error("an array is damaged");
        }
        return type;
    }

    @Override
    boolean matches(SavedObject object, Object live) {
        Object values = object.entry.find(VALUES);
        return (values != null ? values.getClass() : object.findClass()) == live.getClass()
                && lengthOf(object) == Array.getLength(live);
    }

    @Override
    boolean isMutable() {
        return true;
    }

    @Override
    List<Part> parts(SavedObject object) {
        if (!(object.value instanceof Object[] array)) {
            return List.of();
        }
        Class<?> own = array.getClass().getComponentType();
        Type element = object.declared instanceof GenericArrayType generic
                        && own.isAssignableFrom(DeclaredTypes.erasure(generic.getGenericComponentType()))
                ? generic.getGenericComponentType()
                : own;
        return object.items().stream()
                .map(item -> new Part(item, element, object.place))
                .toList();
    }

    @Override
    Object make(SavedObject object, List<@Nullable Object> values) {
        return Array.newInstance(classOf(object).getComponentType(), lengthOf(object));
    }

    @Override
    void fill(SavedObject object, Object target, List<@Nullable Object> values) {
        if (!(target instanceof Object[])) {
            System.arraycopy(object.entry.get(VALUES, Object.class), 0, target, 0, Array.getLength(target));
        }
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i) != SavedObject.UNAVAILABLE) {
                Array.set(target, i, values.get(i));
            }
        }
    }

    static Object copyOf(Object array) {
        Object copy = Array.newInstance(array.getClass().getComponentType(), Array.getLength(array));
        System.arraycopy(array, 0, copy, 0, Array.getLength(array));
        return copy;
    }

    private static int lengthOf(SavedObject object) {
        Object values = object.entry.find(VALUES);
        return values != null ? Array.getLength(values) : object.items().size();
    }
}
