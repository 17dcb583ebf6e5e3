package dev.detent.tick.api.snapshot;

import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.explicitCastArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins the accesses to one class's fields into a method handle for each direction, and makes its {@link FieldLoop}.
 */
final class FieldTransfer {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final MethodType MOVE = methodType(void.class, Object.class, byte[].class, int.class);
    private static final MethodType COMPARE = methodType(boolean.class, Object.class, Object[].class, int.class);

    /** The number of bytes for each object. */
    final int width;

    final FieldLoop loop;

    FieldTransfer(List<Field> primitives, List<Field> references) {
        List<MethodHandle> captures = new ArrayList<>();
        List<MethodHandle> restores = new ArrayList<>();
        List<MethodHandle> comparisons = new ArrayList<>();
        int offset = 0;
        try {
            for (Field field : primitives) {
                Class<?> stored = storedType(field.getType());
                captures.add(captureOf(field, stored, offset));
                restores.add(restoreOf(field, stored, offset));
                offset += stored == byte.class ? 1 : stored == long.class || stored == double.class ? 8 : 4;
            }
            for (Field field : references) {
                comparisons.add(comparisonOf(field, comparisons.size()));
            }
            MethodHandle comparison = dropArguments(all(comparisons), 1, byte[].class, int.class);
            loop = defineLoop(List.of(
                    foldArguments(comparison, inTurn(captures)),
                    foldArguments(comparison, inTurn(restores)),
                    offset,
                    references.size()));
        } catch (ReflectiveOperationException | IOException e) {
            throw new IllegalStateException(e);
        }
        width = offset;
    }

    private static FieldLoop defineLoop(List<Object> classData) throws ReflectiveOperationException, IOException {
        try (InputStream template = requireNonNull(FieldLoop.class.getResourceAsStream("FieldLoopTemplate.class"))) {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(template.readAllBytes(), classData, true)
                    .lookupClass()
                    .asSubclass(FieldLoop.class)
                    .getDeclaredConstructor()
                    .newInstance();
        }
    }

    private static Class<?> storedType(Class<?> type) {
        return type == boolean.class ? byte.class : type == short.class || type == char.class ? int.class : type;
    }

    private static MethodHandle captureOf(Field field, Class<?> stored, int offset)
            throws ReflectiveOperationException {
        MethodHandle put = helper("put", methodType(void.class, int.class, stored, byte[].class, int.class));
        MethodHandle getter =
                explicitCastArguments(MethodHandles.lookup().unreflectGetter(field), methodType(stored, Object.class));
        return MethodHandles.filterArguments(insertArguments(put, 0, offset), 0, getter);
    }

    private static MethodHandle restoreOf(Field field, Class<?> stored, int offset)
            throws ReflectiveOperationException {
        MethodHandle get = helper(stored.getName() + "At", methodType(stored, int.class, byte[].class, int.class));
        MethodHandle setter = explicitCastArguments(
                MethodHandles.lookup().unreflectSetter(field), methodType(void.class, Object.class, stored));
        return MethodHandles.collectArguments(setter, 1, insertArguments(get, 0, offset));
    }

    private static MethodHandle comparisonOf(Field field, int offset) throws ReflectiveOperationException {
        MethodHandle same = helper("isAt", COMPARE.insertParameterTypes(0, int.class));
        MethodHandle getter =
                MethodHandles.lookup().unreflectGetter(field).asType(methodType(Object.class, Object.class));
        return MethodHandles.filterArguments(insertArguments(same, 0, offset), 0, getter);
    }

    /** Halving keeps the nesting shallow, which the compiler needs to inline it all. */
    private static MethodHandle inTurn(List<MethodHandle> moves) {
        int half = moves.size() / 2;
        if (half == 0) {
            return moves.isEmpty() ? MethodHandles.empty(MOVE) : moves.get(0);
        }
        return foldArguments(inTurn(moves.subList(half, moves.size())), inTurn(moves.subList(0, half)));
    }

    private static MethodHandle all(List<MethodHandle> tests) throws ReflectiveOperationException {
        int half = tests.size() / 2;
        if (half == 0) {
            return tests.isEmpty()
                    ? dropArguments(MethodHandles.constant(boolean.class, true), 0, COMPARE.parameterList())
                    : tests.get(0);
        }
        MethodHandle and = MethodHandles.lookup()
                .findStatic(Boolean.class, "logicalAnd", methodType(boolean.class, boolean.class, boolean.class));
        return foldArguments(
                MethodHandles.collectArguments(and, 1, all(tests.subList(half, tests.size()))),
                all(tests.subList(0, half)));
    }

    private static MethodHandle helper(String name, MethodType type) throws ReflectiveOperationException {
        return MethodHandles.lookup().findStatic(FieldTransfer.class, name, type);
    }

    // The handles call the following.

    static boolean isAt(int offset, @Nullable Object value, @Nullable Object[] references, int first) {
        return value == references[first + offset];
    }

    static void put(int offset, byte value, byte[] bytes, int at) {
        bytes[at + offset] = value;
    }

    static void put(int offset, int value, byte[] bytes, int at) {
        INTS.set(bytes, at + offset, value);
    }

    static void put(int offset, long value, byte[] bytes, int at) {
        LONGS.set(bytes, at + offset, value);
    }

    static void put(int offset, float value, byte[] bytes, int at) {
        INTS.set(bytes, at + offset, Float.floatToRawIntBits(value));
    }

    static void put(int offset, double value, byte[] bytes, int at) {
        LONGS.set(bytes, at + offset, Double.doubleToRawLongBits(value));
    }

    static byte byteAt(int offset, byte[] bytes, int at) {
        return bytes[at + offset];
    }

    static int intAt(int offset, byte[] bytes, int at) {
        return (int) INTS.get(bytes, at + offset);
    }

    static long longAt(int offset, byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at + offset);
    }

    static float floatAt(int offset, byte[] bytes, int at) {
        return Float.intBitsToFloat((int) INTS.get(bytes, at + offset));
    }

    static double doubleAt(int offset, byte[] bytes, int at) {
        return Double.longBitsToDouble((long) LONGS.get(bytes, at + offset));
    }
}
