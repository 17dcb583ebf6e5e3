package dev.detent.physics;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.limits.Range;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How to make a body. Immutable, and safe on any thread: each method that sets something returns a new spec, or throws
 * {@link IllegalArgumentException} for a value out of range. Only a dynamic body uses mass, damping, velocities and
 * continuous collision.
 */
public final class BodySpec {
    private final Shape shape;
    private final Values values;

    private BodySpec(Shape shape, Values values) {
        this.shape = requireNonNull(shape, "shape");
        this.values = values;
    }

    /** A dynamic body at rest, with mass 1, friction 0.5, restitution 0 and no damping. */
    public static BodySpec of(Shape shape) {
        return new BodySpec(shape, new Values());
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
        return change(next -> next.mass = Range.MASS.require("the mass", kilograms));
    }

    /** Sets the friction, both static and sliding. A contact uses the mean of its two bodies'. */
    public BodySpec withFriction(float friction) {
        return change(next -> next.friction = Range.FRICTION.require("the friction", friction));
    }

    /** Sets the share of the approach speed that a bounce keeps. A contact uses the mean of its two bodies'. */
    public BodySpec withRestitution(float restitution) {
        return change(next -> next.restitution = Range.RESTITUTION.require("the restitution", restitution));
    }

    /** Sets the rate at which velocity decays: by about {@code exp(-rate * seconds)}. */
    public BodySpec withDamping(float rate) {
        return change(next -> next.damping = Range.DAMPING.require("the damping", rate));
    }

    /** Sets the rate at which angular velocity decays. */
    public BodySpec withAngularDamping(float rate) {
        return change(next -> next.angularDamping = Range.DAMPING.require("the angular damping", rate));
    }

    /** Sets the velocity that it starts with, in world space. */
    public BodySpec withVelocity(Vector3fc velocity) {
        return change(next -> next.velocity = Range.VELOCITY.require("the velocity", new Vector3f(velocity)));
    }

    /** Sets the angular velocity that it starts with, in world space and radians a second. */
    public BodySpec withAngularVelocity(Vector3fc velocity) {
        return change(next ->
                next.angularVelocity = Range.ANGULAR_VELOCITY.require("the angular velocity", new Vector3f(velocity)));
    }

    /** Sets whether it is kept from passing through thin things; see {@link Capability#CONTINUOUS_COLLISION}. */
    public BodySpec withContinuousCollision(boolean on) {
        return change(next -> next.continuousCollision = on);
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

    /** The value from {@link #withContinuousCollision}. */
    public boolean hasContinuousCollision() {
        return values.continuousCollision;
    }

    private BodySpec change(Consumer<Values> change) {
        Values next = values.copy();
        change.accept(next);
        return new BodySpec(shape, next);
    }

    /** Written only before a spec takes it, whose final field then publishes it safely. */
    private static final class Values {
        Motion motion = Motion.DYNAMIC;
        float mass = 1;
        float friction = 0.5f;
        float restitution;
        float damping;
        float angularDamping;
        Vector3fc velocity = new Vector3f();
        Vector3fc angularVelocity = velocity;
        boolean continuousCollision;

        Values copy() {
            Values copy = new Values();
            copy.motion = motion;
            copy.mass = mass;
            copy.friction = friction;
            copy.restitution = restitution;
            copy.damping = damping;
            copy.angularDamping = angularDamping;
            copy.velocity = velocity;
            copy.angularVelocity = angularVelocity;
            copy.continuousCollision = continuousCollision;
            return copy;
        }
    }
}
