package dev.detent.state.walk;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.List;

/**
 * Lists the fields of one of a game's classes. They are joined into one method handle, which the JIT compiler turns
 * into plain reads. Reflection would check each field's access and type on every read.
 */
final class FieldLister {
    private static final MethodType LISTER = methodType(void.class, StateWalker.class, Object.class);

    private final MethodHandle handle;

    /** The fields must be accessible. */
    FieldLister(List<Field> fields) {
        try {
            handle = join(fields);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    void list(Object owner, StateWalker walker) {
        try {
            handle.invokeExact(walker, owner);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable undeclared) {
            throw new IllegalStateException(undeclared);
        }
    }

    /** Halving keeps the nesting shallow, which the compiler needs to inline it all. */
    private static MethodHandle join(List<Field> fields) throws ReflectiveOperationException {
        int half = fields.size() / 2;
        if (half == 0) {
            return fields.isEmpty() ? MethodHandles.empty(LISTER) : listerOf(fields.get(0));
        }
        return MethodHandles.foldArguments(join(fields.subList(half, fields.size())), join(fields.subList(0, half)));
    }

    private static MethodHandle listerOf(Field field) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        Class<?> type = field.getType();
        Class<?> listed;
        MethodHandle sink;
        if (type.isPrimitive()) {
            listed = type == boolean.class || type == float.class || type == double.class ? type : long.class;
            sink = lookup.findVirtual(
                    StateWalker.class,
                    type == boolean.class ? "flag" : "number",
                    methodType(void.class, String.class, listed));
        } else {
            listed = Object.class;
            sink = lookup.findVirtual(
                    StateWalker.class, "value", methodType(void.class, String.class, Object.class, StateField.class));
            sink = MethodHandles.insertArguments(sink, 3, new StateField(field));
        }
        MethodHandle getter = lookup.unreflectGetter(field).asType(methodType(listed, Object.class));
        return MethodHandles.filterArguments(MethodHandles.insertArguments(sink, 1, field.getName()), 1, getter);
    }
}
