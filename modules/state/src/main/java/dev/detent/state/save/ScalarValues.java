package dev.detent.state.save;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values that a save holds where they are, with no entry of their own: strings and boxed primitives. */
final class ScalarValues {
    private static final Set<Class<?>> CLASSES = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private ScalarValues() {}

    static boolean isScalar(Object value) {
        return CLASSES.contains(value.getClass());
    }

    /** Whether two parts are one object, or equal scalars. */
    static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other || (one != null && isScalar(one) && one.equals(other));
    }

    static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }

    /**
     * A scalar as a class, or null if it does not fit. A whole number must stay exact, and any other may be rounded.
     */
    static @Nullable Object convert(Object value, Class<?> type) {
        Class<?> wanted = boxed(type);
        if (!isScalar(value)) {
            return null;
        }
        if (wanted.isInstance(value)) {
            return value;
        }
        if (!(value instanceof Number number)) {
            return null;
        }
        if (wanted == Double.class) {
            return number.doubleValue();
        }
        if (wanted == Float.class) {
            return Float.isFinite(number.floatValue()) == Double.isFinite(number.doubleValue())
                    ? number.floatValue()
                    : null;
        }
        long whole = number.longValue();
        if ((value instanceof Float || value instanceof Double)
                && (number.doubleValue() != (double) whole || whole == Long.MAX_VALUE)) {
            return null;
        }
        return List.<Number>of(whole, (int) whole, (short) whole, (byte) whole).stream()
                .filter(narrowed -> wanted.isInstance(narrowed) && narrowed.longValue() == whole)
                .findFirst()
                .orElse(null);
    }
}
