package dev.detent.physics;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.validation.PhysicsRange;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How to make a body. Immutable, and safe on any thread: each method that sets something returns a new spec, or throws
 * {@link IllegalArgumentException} for a value out of range. Only a dynamic body uses mass, damping, velocities, locks,
 * gravity scale, sleep and continuous collision. A {@link MeshShape} or a {@link HeightField} is only for a static
 * body that is not a trigger.
 */
public final class BodySpec {
    private final Shape shape;
    private final BodyProperties values;

    private BodySpec(Shape shape, BodyProperties values) {
        this.shape = requireNonNull(shape, "shape");
        this.values = values;
    }

    /** A dynamic body at rest, with mass 1, friction 0.5, restitution 0 and no damping. */
    public static BodySpec of(Shape shape) {
        return new BodySpec(shape, new BodyProperties());
    }

    /** Sets the shape. */
    public BodySpec withShape(Shape shape) {
        return new BodySpec(shape, values);
    }

    /** Sets what moves it. */
    public BodySpec withMotion(Motion motion) {
        return change(next -> next.motion = requireNonNull(motion, "motion"));
    }

    /** Sets the mass, which is spread evenly through the shape and does not change with the actor's scale. */
    public BodySpec withMass(float kilograms) {
        return change(next -> next.mass = PhysicsRange.MASS.require("the mass", kilograms));
    }

    /** Sets the friction, both static and sliding. A contact uses the mean of its two bodies'. */
    public BodySpec withFriction(float friction) {
        return change(next -> next.friction = PhysicsRange.FRICTION.require("the friction", friction));
    }

    /** Sets the fraction of the approach speed that a bounce keeps. A contact uses the mean of its two bodies'. */
    public BodySpec withRestitution(float restitution) {
        return change(next -> next.restitution = PhysicsRange.RESTITUTION.require("the restitution", restitution));
    }

    /** Sets the rate at which velocity decays: by about {@code exp(-rate * seconds)}. */
    public BodySpec withDamping(float rate) {
        return change(next -> next.damping = PhysicsRange.DAMPING.require("the damping", rate));
    }

    /** Sets the rate at which angular velocity decays. */
    public BodySpec withAngularDamping(float rate) {
        return change(next -> next.angularDamping = PhysicsRange.DAMPING.require("the angular damping", rate));
    }

    /** Sets the velocity that it starts with, in world space. */
    public BodySpec withVelocity(Vector3fc velocity) {
        return change(next -> next.velocity = PhysicsRange.VELOCITY.require("the velocity", new Vector3f(velocity)));
    }

    /** Sets the angular velocity that it starts with, in world space and radians a second. */
    public BodySpec withAngularVelocity(Vector3fc velocity) {
        return change(next -> next.angularVelocity =
                PhysicsRange.ANGULAR_VELOCITY.require("the angular velocity", new Vector3f(velocity)));
    }

    /** Sets the factor on the gravity that it feels, from -100 to 100. It is 1 by default. */
    public BodySpec withGravityScale(float factor) {
        return change(next -> next.gravityScale = PhysicsRange.GRAVITY_SCALE.require("the gravity scale", factor));
    }

    /**
     * Sets the ways in which it cannot move; none by default. Velocities and impulses along them have no effect, but a
     * teleport does.
     */
    public BodySpec withLocks(LockedAxis... axes) {
        Set<LockedAxis> locks = EnumSet.noneOf(LockedAxis.class);
        Collections.addAll(locks, axes);
        return change(next -> next.locks = Collections.unmodifiableSet(locks));
    }

    /** Sets whether it is kept from passing through thin things; see {@link PhysicsCapability#CONTINUOUS_COLLISION}. */
    public BodySpec withContinuousCollision(boolean on) {
        return change(next -> next.continuousCollision = on);
    }

    /** Sets whether it may fall asleep when it comes to rest, as by default. */
    public BodySpec withSleep(boolean allowed) {
        return change(next -> next.sleep = allowed);
    }

    /**
     * Sets whether it is a trigger. Nothing collides with a trigger, but it reports the solid dynamic and kinematic
     * bodies that enter it.
     */
    public BodySpec withTrigger(boolean on) {
        return change(next -> next.trigger = on);
    }

    /** Sets its layer, from 0, the default, to 31. */
    public BodySpec withLayer(int layer) {
        PhysicsRange.LAYER.require("the layer", layer);
        return change(next -> next.layer = layer);
    }

    /**
     * Sets the layers that it collides with, one bit for each; all by default. Two bodies collide only if each has the
     * other's layer in its mask.
     */
    public BodySpec withMask(int mask) {
        return change(next -> next.mask = mask);
    }

    /** Its shape. */
    public Shape shape() {
        return shape;
    }

    /** The value from {@link #withMotion}. */
    public Motion motion() {
        return values.motion;
    }

    /** The value from {@link #withMass}. */
    public float mass() {
        return values.mass;
    }

    /** The value from {@link #withFriction}. */
    public float friction() {
        return values.friction;
    }

    /** The value from {@link #withRestitution}. */
    public float restitution() {
        return values.restitution;
    }

    /** The value from {@link #withDamping}. */
    public float damping() {
        return values.damping;
    }

    /** The value from {@link #withAngularDamping}. */
    public float angularDamping() {
        return values.angularDamping;
    }

    /** The value from {@link #withVelocity}. */
    public Vector3fc velocity() {
        return values.velocity;
    }

    /** The value from {@link #withAngularVelocity}. */
    public Vector3fc angularVelocity() {
        return values.angularVelocity;
    }

    /** The value from {@link #withGravityScale}. */
    public float gravityScale() {
        return values.gravityScale;
    }

    /** The values from {@link #withLocks}, in the order of their constants. */
    public Set<LockedAxis> locks() {
        return values.locks;
    }

    /** The value from {@link #withContinuousCollision}. */
    public boolean hasContinuousCollision() {
        return values.continuousCollision;
    }

    /** The value from {@link #withSleep}. */
    public boolean maySleep() {
        return values.sleep;
    }

    /** The value from {@link #withTrigger}. */
    public boolean isTrigger() {
        return values.trigger;
    }

    /** The value from {@link #withLayer}. */
    public int layer() {
        return values.layer;
    }

    /** The value from {@link #withMask}. */
    public int mask() {
        return values.mask;
    }

    /** Whether each of two bodies has the other's layer in its mask. */
    public boolean meets(BodySpec other) {
        return (mask() >>> other.layer() & other.mask() >>> layer() & 1) != 0;
    }

    /** The capabilities that a backend needs to simulate it. */
    public Set<PhysicsCapability> needs() {
        Set<PhysicsCapability> needs = EnumSet.noneOf(PhysicsCapability.class);
        addNeeds(shape, needs);
        if (values.trigger) {
            needs.add(PhysicsCapability.TRIGGERS);
        }
        if (values.continuousCollision && values.motion == Motion.DYNAMIC) {
            needs.add(PhysicsCapability.CONTINUOUS_COLLISION);
        }
        if (values.gravityScale != 1 && values.motion == Motion.DYNAMIC) {
            needs.add(PhysicsCapability.GRAVITY_SCALE);
        }
        if (!values.locks.isEmpty() && values.motion == Motion.DYNAMIC) {
            needs.add(PhysicsCapability.LOCKED_AXES);
        }
        return needs;
    }

    private void addNeeds(Shape part, Set<PhysicsCapability> needs) {
        if (part instanceof Shape.Box && values.motion == Motion.DYNAMIC) {
            needs.add(PhysicsCapability.DYNAMIC_BOXES);
        } else if (part instanceof Shape.Capsule) {
            needs.add(PhysicsCapability.CAPSULES);
        } else if (part instanceof Shape.Cylinder) {
            needs.add(PhysicsCapability.CYLINDERS);
        } else if (part instanceof HeightField) {
            needs.add(PhysicsCapability.HEIGHT_FIELDS);
        } else if (part instanceof HullShape) {
            needs.add(PhysicsCapability.HULLS);
        } else if (part instanceof MeshShape) {
            needs.add(PhysicsCapability.MESHES);
        } else if (part instanceof CompoundShape compound) {
            needs.add(PhysicsCapability.COMPOUNDS);
            compound.parts().forEach(inner -> addNeeds(inner.shape(), needs));
        }
    }

    private BodySpec change(Consumer<BodyProperties> change) {
        BodyProperties next = values.copy();
        change.accept(next);
        return new BodySpec(shape, next);
    }

    /** The spec's values. They change only before a spec holds them, so its final field publishes them safely. */
    private static final class BodyProperties {
        Motion motion = Motion.DYNAMIC;
        float mass = 1;
        float friction = 0.5f;
        float restitution;
        float damping;
        float angularDamping;
        Vector3fc velocity = new Vector3f();
        Vector3fc angularVelocity = velocity;
        float gravityScale = 1;
        Set<LockedAxis> locks = Set.of();
        boolean continuousCollision;
        boolean sleep = true;
        boolean trigger;
        int layer;
        int mask = -1;

        BodyProperties copy() {
            BodyProperties copy = new BodyProperties();
            copy.motion = motion;
            copy.mass = mass;
            copy.friction = friction;
            copy.restitution = restitution;
            copy.damping = damping;
            copy.angularDamping = angularDamping;
            copy.velocity = velocity;
            copy.angularVelocity = angularVelocity;
            copy.continuousCollision = continuousCollision;
            copy.gravityScale = gravityScale;
            copy.locks = locks;
            copy.sleep = sleep;
            copy.trigger = trigger;
            copy.layer = layer;
            copy.mask = mask;
            return copy;
        }
    }
}
