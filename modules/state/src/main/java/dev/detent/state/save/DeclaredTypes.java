package dev.detent.state.save;

import dev.detent.state.walk.StateClasses;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;

/** Reads the generic types of fields, so that the elements of a collection are checked too. */
final class DeclaredTypes {
    private DeclaredTypes() {}

    static Class<?> erasure(Type type) {
        Type bound = boundOf(type);
        if (bound instanceof ParameterizedType generic) {
            return (Class<?>) generic.getRawType();
        }
        return bound instanceof GenericArrayType array
                ? erasure(array.getGenericComponentType()).arrayType()
                : (Class<?>) bound;
    }

    /**
     * An argument of a container of the JDK, such as the element of a {@code List}; {@code Object} if it is unknown.
     */
    static Type argument(Type type, int index) {
        if (boundOf(type) instanceof ParameterizedType generic
                && StateClasses.isJdk(erasure(generic))
                && index < generic.getActualTypeArguments().length) {
            return generic.getActualTypeArguments()[index];
        }
        return Object.class;
    }

    private static Type boundOf(Type type) {
        if (type instanceof WildcardType wildcard) {
            return boundOf(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? boundOf(variable.getBounds()[0]) : type;
    }
}
