package dev.detent.plugin.physics.ode;

import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import dev.detent.physics.StateBuffer;
import dev.detent.physics.touch.BackendBody;
import dev.detent.plugin.physics.ode.geometry.BodyCollider;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A body's state in the ode backend. ODE itself has a copy only while the body is awake; see {@link OdeSolver}. */
final class OdeBody extends BackendBody {

    /** The position of its origin. */
    final Vector3d position = new Vector3d();

    final Quaterniond rotation = new Quaterniond();

    /** The velocity of its centre of mass. A kinematic body has velocities only during a step in which it moves. */
    final Vector3d velocity = new Vector3d();

    final Vector3d spin = new Vector3d();

    /** The centre of mass in its own space; the origin unless it is dynamic. */
    final Vector3d localCentreOfMass = new Vector3d();

    final Matrix3d inertia = new Matrix3d();

    final Set<OdeJoint> joints = new LinkedHashSet<>();
    final Set<OdeBody> ignored = new HashSet<>();
    final SleepTimer sleepTimer = new SleepTimer();
    BodyCollider collider;
    double boundingRadius;

    OdeBody(BodyId id, BodySpec spec, BodyCollider collider) {
        super(id, spec);
        this.collider = collider;
        computeMassProperties();
        if (isDynamic()) {
            velocity.set(spec.velocity());
            spin.set(spec.angularVelocity());
            LockConstraints.stop(this);
        }
    }

    void reshape(Shape shape, BodyCollider next) {
        spec = spec.withShape(shape);
        collider = next;
        computeMassProperties();
        collider.setPose(position, rotation);
    }

    void setPose(Vector3dc newPosition, Quaterniondc newRotation) {
        collider.setPose(position.set(newPosition), rotation.set(newRotation).normalize());
    }

    Vector3d toWorld(Vector3dc local) {
        return new Vector3d(local).rotate(rotation).add(position);
    }

    Vector3d centreOfMass() {
        return toWorld(localCentreOfMass);
    }

    Vector3d velocityAt(Vector3dc point) {
        return centreOfMass().sub(point).cross(spin).add(velocity);
    }

    double inertiaAbout(Vector3dc axis) {
        Vector3d local = rotation.transformInverse(new Vector3d(axis));
        return new Vector3d(local).mul(inertia).dot(local);
    }

    void applyImpulse(Vector3fc linear, Vector3fc angular) {
        velocity.fma(1.0 / spec.mass(), linear);
        Vector3d local = rotation.transformInverse(new Vector3d(angular));
        spin.add(local.mul(new Matrix3d(inertia).invert()).rotate(rotation));
    }

    boolean hasLocks() {
        return isDynamic() && !spec.locks().isEmpty();
    }

    /** How much its spin about an axis changes for a unit of angular impulse about that axis. */
    double inverseInertiaAbout(Vector3dc axis) {
        Vector3d local = rotation.transformInverse(new Vector3d(axis));
        return isDynamic()
                ? new Vector3d(local).mul(new Matrix3d(inertia).invert()).dot(local)
                : 0;
    }

    /** How much a point's speed along a direction changes for a unit of impulse there. */
    double inverseMassAt(Vector3dc point, Vector3dc direction) {
        return isDynamic()
                ? 1.0 / spec.mass()
                        + inverseInertiaAbout(centreOfMass().sub(point).cross(direction))
                : 0;
    }

    void stop() {
        velocity.zero();
        spin.zero();
    }

    /** Whether the two would collide, or one is a trigger that would report the other. */
    boolean meets(OdeBody other) {
        boolean kindsInteract = (spec.isTrigger() || other.spec.isTrigger())
                ? canEnter(other) || other.canEnter(this)
                : isDynamic() || other.isDynamic();
        if (other == this || !kindsInteract || !spec.meets(other.spec) || ignored.contains(other)) {
            return false;
        }
        for (OdeJoint joint : joints.size() < other.joints.size() ? joints : other.joints) {
            if (joint.joins(this, other) && !joint.spec.hasCollision()) {
                return false;
            }
        }
        return true;
    }

    void save(StateBuffer state) {
        state.writeBoolean(watched);
        StateNumbers.write(state, position);
        StateNumbers.write(state, rotation);
        if (isDynamic()) {
            StateNumbers.write(state, velocity);
            StateNumbers.write(state, spin);
            sleepTimer.save(state);
        }
    }

    void restore(StateBuffer state, Vector3d scratchPosition, Quaterniond scratchRotation) {
        watched = state.readBoolean();
        StateNumbers.read(state, scratchPosition);
        StateNumbers.read(state, scratchRotation);
        // Placing a collider copies all its pieces, and most bodies have not moved.
        if (!scratchPosition.equals(position) || !scratchRotation.equals(rotation)) {
            collider.setPose(position.set(scratchPosition), rotation.set(scratchRotation));
        }
        if (isDynamic()) {
            StateNumbers.read(state, velocity);
            StateNumbers.read(state, spin);
            sleepTimer.restore(state);
        }
    }

    private boolean canEnter(OdeBody trigger) {
        return trigger.spec.isTrigger() && !spec.isTrigger() && spec.motion() != Motion.STATIC;
    }

    private void computeMassProperties() {
        Shape shape = spec.shape();
        boundingRadius = shape.boundingRadius();
        if (isDynamic()) {
            localCentreOfMass.set(shape.centerOfMass(new Vector3f()));
            inertia.set(InertiaTensors.of(shape, spec.mass()));
        }
    }
}
