package dev.detent.plugin.physics.jolt;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A body of the simulation: its slot in Jolt, and what the backend keeps beside that. */
final class JoltBody {
    /** No pose is kept beyond this, in metres. Floats are too coarse there for anything to collide. */
    static final float FURTHEST = 1e12f;

    static final float MAX_SPEED = 1e5f;
    static final float MAX_SPIN = 1e4f;

    final BodyId id;
    final boolean dynamic;
    BodySpec spec;
    JoltShapes.SharedShape shape;
    JoltWorld.BodySlot slot;

    /** Exact copies of Jolt's pose, which is that of the centre of mass. */
    final Vector3f centre = new Vector3f();

    final Quaternionf rotation = new Quaternionf();

    /** Exact copies of Jolt's velocities. */
    final Vector3f velocity = new Vector3f();

    final Vector3f spin = new Vector3f();

    /** Its centre and velocity before the last step, if that moved it. */
    final Vector3f earlierCentre = new Vector3f();

    final Vector3f earlierVelocity = new Vector3f();

    /** It means something while the body is awake. */
    final JoltSleepTimer sleepTimer = new JoltSleepTimer();

    /** Of a dynamic body. */
    @Nullable
    BodyInertia inertia;

    final List<JoltJoint> joints = new ArrayList<>(0);

    JoltBody(BodyId id, BodySpec spec, JoltShapes.SharedShape shape, JoltWorld.BodySlot slot) {
        this.id = id;
        this.spec = spec;
        this.shape = shape;
        this.slot = slot;
        dynamic = spec.motion() == Motion.DYNAMIC;
    }

    int index() {
        return id.index();
    }

    /** Whether it is static or kinematic, and no trigger. */
    boolean isScenery() {
        return !dynamic && !spec.isTrigger();
    }

    Vector3f origin(Vector3f dest) {
        Vector3fc offset = shape.centreOfMass;
        return offset.equals(0, 0, 0) ? dest.set(centre) : centre.sub(rotation.transform(offset, dest), dest);
    }

    /** The radius of a sphere about its origin that holds it, with room for rounding. */
    float reach() {
        return 1.001f * spec.shape().boundingRadius() + 0.01f;
    }

    /** A key for a pair that is the same in either order, and sorts by the lower index. */
    static long pairKey(JoltBody one, JoltBody other) {
        return (long) Math.min(one.index(), other.index()) << 32 | Math.max(one.index(), other.index());
    }
}
