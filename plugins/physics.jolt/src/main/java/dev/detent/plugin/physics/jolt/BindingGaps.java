package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.ContactListener;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.SubShapeId;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.FloatBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The calls that jolt-jni 0.9.8 lacks or gets wrong, made through its private members. */
final class BindingGaps {
    private static final MethodHandle SET_LISTENER =
            find(PhysicsSystem.class, "setContactListener", long.class, long.class);
    private static final MethodHandle CENTRE_X = find(Body.class, "getCenterOfMassPositionX", long.class);
    private static final MethodHandle CENTRE_Y = find(Body.class, "getCenterOfMassPositionY", long.class);
    private static final MethodHandle CENTRE_Z = find(Body.class, "getCenterOfMassPositionZ", long.class);
    private static final MethodHandle NORMAL = find(
            Body.class,
            "getWorldSpaceSurfaceNormal",
            long.class,
            long.class,
            double.class,
            double.class,
            double.class,
            FloatBuffer.class);
    private static final MethodHandle FREE_PART_ID = find(SubShapeId.class, "free", long.class);
    private static final MethodHandle CONTAINER = find(JoltPhysicsObject.class, "getContainingObject");

    private static final VarHandle LISTENER = listenerField();

    private BindingGaps() {}

    /** The public method does not take null. */
    static void removeContactListener(PhysicsSystem system) {
        try {
            SET_LISTENER.invokeExact(system.va(), 0L);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** A static map keeps a closed system until the next is made, and its listener would keep all the bodies. */
    static void forgetContactListener(PhysicsSystem system) {
        LISTENER.set(system, (ContactListener) null);
    }

    /** The public method asserts that the position is finite. */
    static Vector3f centreOfMass(Body body, Vector3f dest) {
        long address = body.va();
        try {
            return dest.set((double) CENTRE_X.invokeExact(address), (double) CENTRE_Y.invokeExact(address), (double)
                    CENTRE_Z.invokeExact(address));
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** The public method makes a direct buffer in each call, which only a garbage collection frees. The id of
     * the part is a copy that nothing frees. */
    static Vector3f surfaceNormal(Body body, RayCastResult hit, Vector3fc point, FloatBuffer floats) {
        SubShapeId part = hit.getSubShapeId2();

        try {
            NORMAL.invokeExact(
                    body.va(), part.va(), (double) point.x(), (double) point.y(), (double) point.z(), floats);
            FREE_PART_ID.invokeExact(part.va());
        } catch (Throwable e) {
            throw unchecked(e);
        }
        return new Vector3f(floats.get(0), floats.get(1), floats.get(2));
    }

    /** A view of a constraint's settings holds a counted reference to the constraint, which it never gives up. */
    static JoltPhysicsObject referenceHeldBy(JoltPhysicsObject view) {
        try {
            return (JoltPhysicsObject) CONTAINER.invokeExact(view);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** What to throw for the failure of a method handle. */
    static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException known ? known : new IllegalStateException(failure);
    }

    static MethodHandle find(Class<?> owner, String name, Class<?>... parameters) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                    .unreflect(owner.getDeclaredMethod(name, parameters));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of jolt-jni lacks " + owner.getSimpleName() + "." + name, e);
        }
    }

    private static VarHandle listenerField() {
        try {
            return MethodHandles.privateLookupIn(PhysicsSystem.class, MethodHandles.lookup())
                    .findVarHandle(PhysicsSystem.class, "contactListener", ContactListener.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of jolt-jni lacks PhysicsSystem.contactListener", e);
        }
    }
}
