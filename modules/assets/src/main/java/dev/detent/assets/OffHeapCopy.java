package dev.detent.assets;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A copy of an array in a direct buffer, made at first use. JOML and LWJGL read a buffer through its address, and crash
 * the JVM if the buffer only wraps an array.
 *
 * <p>The array is kept as well, because direct memory is freed only by a garbage collection, and only a filling heap
 * starts one. Without the array, unloaded models would pile up until the JVM's direct memory ran out. The copy is held
 * strongly, because those libraries do not keep a buffer reachable while they read it.
 */
final class OffHeapCopy {
    private final long bytes;
    private final Consumer<ByteBuffer> fill;
    private volatile @Nullable ByteBuffer memory;

    private OffHeapCopy(long bytes, Consumer<ByteBuffer> fill) {
        this.bytes = bytes;
        this.fill = fill;
    }

    static OffHeapCopy of(float[] values) {
        return new OffHeapCopy(
                (long) Float.BYTES * values.length, dest -> dest.asFloatBuffer().put(values));
    }

    static OffHeapCopy of(int[] values) {
        return new OffHeapCopy(
                (long) Integer.BYTES * values.length, dest -> dest.asIntBuffer().put(values));
    }

    static OffHeapCopy of(byte[] values) {
        return new OffHeapCopy(values.length, dest -> dest.put(0, values));
    }

    /** A new read-only view, in native byte order. */
    ByteBuffer view() {
        // Render threads ask for each instance that they draw, so only the first call takes a lock.
        ByteBuffer buffer = memory;
        return (buffer != null ? buffer : allocate()).asReadOnlyBuffer().order(ByteOrder.nativeOrder());
    }

    /** The size of the array, plus that of the copy once it exists. */
    long byteSize() {
        return memory == null ? bytes : 2 * bytes;
    }

    private synchronized ByteBuffer allocate() {
        ByteBuffer buffer = memory;
        if (buffer == null) {
            buffer = ByteBuffer.allocateDirect(Math.toIntExact(bytes)).order(ByteOrder.nativeOrder());
            fill.accept(buffer);
            memory = buffer;
        }
        return buffer;
    }
}
