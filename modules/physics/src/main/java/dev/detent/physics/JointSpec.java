package dev.detent.physics;

import static java.util.Objects.requireNonNull;

import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.UnitLength;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How to join a body to another, or to the world. Anchors and the axis are in the first body's space, before its
 * actor's scale. An angle or offset is that of the first body relative to the second, and is zero at the poses in which
 * they were joined.
 *
 * <p>Immutable, and safe on any thread: each method that sets something returns a new spec, or throws {@link
 * IllegalArgumentException} for a value that is out of range or that this kind of joint does not take.
 */
public final class JointSpec {
    /**
     * The kinds of joint. Any kind that a later version adds comes with a {@link PhysicsCapability}. Safe on any
     * thread.
     */
    public enum Kind {
        /** Allows no movement. */
        FIXED,
        /** Allows turning about the axis through the anchor. */
        HINGE,
        /** Allows any turning about the anchor. */
        BALL,
        /** Allows sliding along the axis. */
        SLIDER,
        /** Keeps two anchors within a range of distances: a rod or a rope. */
        DISTANCE
    }

    private final Kind kind;
    private final JointProperties values;

    private JointSpec(Kind kind, JointProperties values) {
        this.kind = requireNonNull(kind, "kind");
        this.values = values;
    }

    /** A joint at the first body's origin, with Y as its axis, and without limits, motor or collision. */
    public static JointSpec of(Kind kind) {
        return new JointSpec(kind, new JointProperties());
    }

    /** Sets the point at which it is attached to the first body. */
    public JointSpec withAnchor(Vector3fc anchor) {
        return change(next -> next.anchor = PhysicsRange.COORDINATE.require("the anchor", new Vector3f(anchor)));
    }

    /** Sets where a distance joint is attached to the other body, in that body's space, or to the world. */
    public JointSpec withOtherAnchor(Vector3fc anchor) {
        requireKind("a second anchor", Kind.DISTANCE);
        return change(
                next -> next.otherAnchor = PhysicsRange.COORDINATE.require("the other anchor", new Vector3f(anchor)));
    }

    /** Sets the axis of a hinge, a slider, or a ball joint's swing limit. It may have any length but zero. */
    public JointSpec withAxis(Vector3fc axis) {
        requireKind("an axis", Kind.HINGE, Kind.BALL, Kind.SLIDER);
        return change(next -> next.axis = UnitLength.direction("the axis", axis, new Vector3f()));
    }

    /**
     * Limits a hinge's angle, in radians within half a turn either way, or a slider's offset or a distance, in metres.
     * A distance joint without limits or a spring keeps the distance that it starts with.
     */
    public JointSpec withLimits(float lower, float upper) {
        requireKind("limits", Kind.HINGE, Kind.SLIDER, Kind.DISTANCE);
        PhysicsRange range = kind == Kind.HINGE
                ? PhysicsRange.ANGLE
                : kind == Kind.SLIDER ? PhysicsRange.OFFSET : PhysicsRange.LENGTH;
        if (range.require("the lower limit", lower) > range.require("the upper limit", upper)) {
            throw new IllegalArgumentException("the lower limit must not be above the upper one");
        }
        return change(next -> {
            next.limited = true;
            next.lower = lower;
            next.upper = upper;
        });
    }

    /** Limits how far a ball joint's axis may swing, in radians; see {@link PhysicsCapability#SWING_LIMITS}. */
    public JointSpec withSwingLimit(float angle) {
        requireKind("a swing limit", Kind.BALL);
        return change(next -> {
            next.limited = true;
            next.upper = PhysicsRange.SWING.require("the swing limit", angle);
        });
    }

    /**
     * Drives a hinge towards a speed in radians a second, with at most a torque in newton metres. For a slider, the two
     * are metres a second and a force in newtons. A torque or force of zero turns the motor off.
     */
    public JointSpec withMotor(float speed, float maxTorque) {
        requireKind("a motor", Kind.HINGE, Kind.SLIDER);
        PhysicsRange speeds = kind == Kind.HINGE ? PhysicsRange.ANGULAR_VELOCITY : PhysicsRange.VELOCITY;
        String strength = kind == Kind.HINGE ? "the motor's torque" : "the motor's force";
        return change(next -> {
            next.motorSpeed = speeds.require("the motor's speed", speed);
            next.motorTorque = PhysicsRange.STRENGTH.require(strength, maxTorque);
        });
    }

    /**
     * Adds a spring that pulls a hinge, a slider or a distance joint back to where it began. It acts within the limits,
     * and beside the motor. If both values are zero, there is no spring.
     *
     * @param stiffness in newtons for each metre, or for a hinge in newton metres for each radian
     * @param damping in newtons for each metre a second, or for a hinge in newton metres for each radian a second
     */
    public JointSpec withSpring(float stiffness, float damping) {
        requireKind("a spring", Kind.HINGE, Kind.SLIDER, Kind.DISTANCE);
        return change(next -> {
            next.stiffness = PhysicsRange.STRENGTH.require("the spring's stiffness", stiffness);
            next.damping = PhysicsRange.STRENGTH.require("the spring's damping", damping);
        });
    }

    /** Sets the length at which a distance joint's spring is at rest, in place of the distance that it starts with. */
    public JointSpec withRestLength(float metres) {
        requireKind("a rest length", Kind.DISTANCE);
        return change(next -> next.restLength = PhysicsRange.LENGTH.require("the rest length", metres));
    }

    /**
     * Has the joint break after a step in which it exerted more than a force, in newtons. Its limits and spring count,
     * but its motor does not. Infinity means never.
     */
    public JointSpec withBreakForce(float newtons) {
        return change(next -> next.breakForce = checkedLoad("the break force", newtons));
    }

    /** Likewise for the torque about its anchor, in newton metres. A distance joint exerts none. */
    public JointSpec withBreakTorque(float newtonMetres) {
        return change(next -> next.breakTorque = checkedLoad("the break torque", newtonMetres));
    }

    /** Sets whether the two bodies still collide with each other. */
    public JointSpec withCollision(boolean on) {
        return change(next -> next.collision = on);
    }

    /** Its kind. */
    public Kind kind() {
        return kind;
    }

    /** The value from {@link #withAnchor}. */
    public Vector3fc anchor() {
        return values.anchor;
    }

    /** The value from {@link #withOtherAnchor}. */
    public Vector3fc otherAnchor() {
        return values.otherAnchor;
    }

    /** The value from {@link #withAxis}, of unit length. */
    public Vector3fc axis() {
        return values.axis;
    }

    /** Whether it has limits or a swing limit. A distance joint that is given to a backend always has limits. */
    public boolean isLimited() {
        return values.limited;
    }

    /** The lower value from {@link #withLimits}. */
    public float lowerLimit() {
        return values.lower;
    }

    /** The upper value from {@link #withLimits}, or the value from {@link #withSwingLimit}. */
    public float upperLimit() {
        return values.upper;
    }

    /** The speed from {@link #withMotor}. */
    public float motorSpeed() {
        return values.motorSpeed;
    }

    /** The torque from {@link #withMotor}, which for a slider is a force. */
    public float motorTorque() {
        return values.motorTorque;
    }

    /** Whether its spring has a stiffness or a damping. */
    public boolean hasSpring() {
        return values.stiffness > 0 || values.damping > 0;
    }

    /** The stiffness from {@link #withSpring}. */
    public float springStiffness() {
        return values.stiffness;
    }

    /** The damping from {@link #withSpring}. */
    public float springDamping() {
        return values.damping;
    }

    /** The value from {@link #withRestLength}, or NaN. A backend is always given one for a distance joint's spring. */
    public float restLength() {
        return values.restLength;
    }

    /** Whether it has a finite break force or break torque. */
    public boolean isBreakable() {
        return Float.isFinite(values.breakForce) || Float.isFinite(values.breakTorque);
    }

    /** The value from {@link #withBreakForce}. */
    public float breakForce() {
        return values.breakForce;
    }

    /** The value from {@link #withBreakTorque}. */
    public float breakTorque() {
        return values.breakTorque;
    }

    /** The value from {@link #withCollision}. */
    public boolean hasCollision() {
        return values.collision;
    }

    /** The capabilities that a backend needs to simulate it. */
    public Set<PhysicsCapability> needs() {
        Set<PhysicsCapability> needs = EnumSet.of(PhysicsCapability.JOINTS);
        if (kind == Kind.BALL && values.limited) {
            needs.add(PhysicsCapability.SWING_LIMITS);
        }
        if (kind == Kind.SLIDER && values.motorTorque > 0) {
            needs.add(PhysicsCapability.SLIDER_MOTORS);
        }
        if (hasSpring()) {
            needs.add(PhysicsCapability.SPRINGS);
        }
        if (isBreakable()) {
            needs.add(PhysicsCapability.BREAKABLE_JOINTS);
        }
        return needs;
    }

    /** For an axis from a save, whose last bit would change if it were normalised again. */
    JointSpec withUnitAxis(Vector3fc axis) {
        return withAxis(axis).change(next -> next.axis = new Vector3f(axis));
    }

    private static float checkedLoad(String what, float load) {
        return load == Float.POSITIVE_INFINITY ? load : PhysicsRange.STRENGTH.require(what, load);
    }

    private void requireKind(String what, Kind... kinds) {
        if (!List.of(kinds).contains(kind)) {
            throw new IllegalArgumentException(
                    "a " + kind.name().toLowerCase(Locale.ROOT) + " joint cannot have " + what);
        }
    }

    private JointSpec change(Consumer<JointProperties> change) {
        JointProperties next = values.copy();
        change.accept(next);
        return new JointSpec(kind, next);
    }

    /** The spec's values. They change only before a spec holds them, so its final field publishes them safely. */
    private static final class JointProperties {
        Vector3fc anchor = new Vector3f();
        Vector3fc otherAnchor = anchor;
        Vector3fc axis = new Vector3f(0, 1, 0);
        boolean limited;
        float lower;
        float upper;
        float motorSpeed;
        float motorTorque;
        float stiffness;
        float damping;
        float restLength = Float.NaN;
        float breakForce = Float.POSITIVE_INFINITY;
        float breakTorque = Float.POSITIVE_INFINITY;
        boolean collision;

        JointProperties copy() {
            JointProperties copy = new JointProperties();
            copy.anchor = anchor;
            copy.otherAnchor = otherAnchor;
            copy.axis = axis;
            copy.limited = limited;
            copy.lower = lower;
            copy.upper = upper;
            copy.motorSpeed = motorSpeed;
            copy.motorTorque = motorTorque;
            copy.stiffness = stiffness;
            copy.damping = damping;
            copy.restLength = restLength;
            copy.breakForce = breakForce;
            copy.breakTorque = breakTorque;
            copy.collision = collision;
            return copy;
        }
    }
}
