package dev.detent.assets;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A copy of an array outside the heap, made at first use. JOML and LWJGL read a buffer through its address, and crash
 * the JVM on one that wraps an array.
 *
 * <p>The array is kept as well, because only a filling heap starts the collection that frees direct memory. Without it,
 * dropped models would pile up to the JVM's limit. The copy is held strongly, because those libraries do not keep a
 * buffer reachable while they read it.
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
        ByteBuffer made = memory;
        return (made != null ? made : allocate()).asReadOnlyBuffer().order(ByteOrder.nativeOrder());
    }

    /** The array's size, and the copy's once it is made. */
    long byteSize() {
        return memory == null ? bytes : 2 * bytes;
    }

    private synchronized ByteBuffer allocate() {
        ByteBuffer made = memory;
        if (made == null) {
            made = ByteBuffer.allocateDirect(Math.toIntExact(bytes)).order(ByteOrder.nativeOrder());
            fill.accept(made);
            memory = made;
        }
        return made;
    }
}
