package dev.detent.tick.api.snapshot;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The code of every {@link FieldLoop}. It is only used as a hidden class, one for each copied class. The handles are
 * then constants, which the JIT compiler turns into plain loads and stores inside the loop.
 */
final class FieldLoopTemplate implements FieldLoop {
    private static final MethodHandle CAPTURE = classData(0, MethodHandle.class);
    private static final MethodHandle RESTORE = classData(1, MethodHandle.class);
    private static final int BYTES = classData(2, Integer.class);
    private static final int REFERENCES = classData(3, Integer.class);

    @Override
    public int capture(Object[] objects, int from, int to, byte[] bytes, @Nullable Object[] references, int first) {
        try {
            for (int i = from; i < to; i++) {
                if (!(boolean)
                        CAPTURE.invokeExact(objects[i], bytes, i * BYTES, references, (i - first) * REFERENCES)) {
                    return i;
                }
            }
            return to;
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable undeclared) {
            throw new IllegalStateException(undeclared);
        }
    }

    @Override
    public int restore(Object[] objects, int from, int to, byte[] bytes, @Nullable Object[] references, int first) {
        try {
            for (int i = from; i < to; i++) {
                if (!(boolean)
                        RESTORE.invokeExact(objects[i], bytes, i * BYTES, references, (i - first) * REFERENCES)) {
                    return i;
                }
            }
            return to;
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable undeclared) {
            throw new IllegalStateException(undeclared);
        }
    }

    private static <T> T classData(int index, Class<T> type) {
        try {
            return MethodHandles.classDataAt(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, type, index);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
