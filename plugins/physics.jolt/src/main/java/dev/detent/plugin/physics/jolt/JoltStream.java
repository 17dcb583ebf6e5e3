package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.StateRecorder;
import com.github.stephengold.joltjni.StateRecorderImpl;
import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Carries Jolt's own bytes for a part of its state out of a world and into one, in memory that it uses again. It calls
 * the binding's private methods, since the public ones make a new array each time.
 */
final class JoltStream {
    private static final MethodHandle OPEN = BindingGaps.find(StateRecorderImpl.class, "createStateRecorderImpl");
    private static final MethodHandle FREE = BindingGaps.find(StateRecorder.class, "free", long.class);
    private static final MethodHandle COUNT = BindingGaps.find(StateRecorderImpl.class, "countBytes", long.class);
    private static final MethodHandle READ =
            BindingGaps.find(StateRecorderImpl.class, "getData", long.class, byte[].class, int.class);
    private static final MethodHandle WRITE =
            BindingGaps.find(StateRecorderImpl.class, "writeBytes", long.class, byte[].class, int.class);
    private static final MethodHandle SAVE =
            BindingGaps.find(PhysicsSystem.class, "saveState", long.class, long.class, int.class, long.class);
    private static final MethodHandle RESTORE =
            BindingGaps.find(PhysicsSystem.class, "restoreState", long.class, long.class);

    private ByteBuffer bytes = ByteBuffer.allocate(0);

    /** The stream ends at the buffer's limit. */
    ByteBuffer bytes() {
        return bytes;
    }

    /** Starts a stream of some length, which the caller fills. */
    ByteBuffer start(int length) {
        if (bytes.capacity() < length) {
            bytes = ByteBuffer.allocate(Math.max(length, length + length / 4)).order(ByteOrder.LITTLE_ENDIAN);
        }
        return bytes.clear().limit(length);
    }

    /** Fills it with some parts of a world's state; see {@link EStateRecorderState}. */
    ByteBuffer takeFrom(JoltWorld world, int parts) {
        try {
            long recorder = (long) OPEN.invokeExact();
            try {
                SAVE.invokeExact(world.system.va(), recorder, parts, 0L);
                start((int) COUNT.invokeExact(recorder));
                READ.invokeExact(recorder, bytes.array(), bytes.limit());
                return bytes;
            } finally {
                FREE.invokeExact(recorder);
            }
        } catch (Throwable e) {
            throw BindingGaps.unchecked(e);
        }
    }

    /** Jolt trusts the bytes, so they must be its own, or have been checked. */
    void giveTo(JoltWorld world) {
        try {
            long recorder = (long) OPEN.invokeExact();
            try {
                WRITE.invokeExact(recorder, bytes.array(), bytes.limit());
                if (!(boolean) RESTORE.invokeExact(world.system.va(), recorder)) {
                    throw new IllegalArgumentException("Jolt refuses the simulation's state");
                }
            } finally {
                FREE.invokeExact(recorder);
            }
        } catch (Throwable e) {
            throw BindingGaps.unchecked(e);
        }
    }
}
