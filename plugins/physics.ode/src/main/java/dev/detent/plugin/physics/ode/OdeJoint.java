package dev.detent.plugin.physics.ode;

import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.StateBuffer;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A joint's state in the ode backend. A joint to the world has a static body at the origin as its second body. */
final class OdeJoint {
    /** One end of a joint: its anchor and its frame in the body's own space. The joint's axis is the frame's X. */
    record AnchorFrame(OdeBody body, Vector3dc position, Quaterniondc rotation) {
        Vector3d anchor() {
            return body.toWorld(position);
        }

        Quaterniond frame() {
            return new Quaterniond(body.rotation).mul(rotation);
        }

        Vector3d axis() {
            return new Vector3d(1, 0, 0).rotate(frame());
        }
    }

    /** In radians. A hinge that is further than this from where the last step left it has been teleported. */
    private static final double TELEPORT_ANGLE = 0.2;

    final JointId id;
    final JointSpec spec;
    final AnchorFrame first;
    final AnchorFrame second;
    double motorSpeed;
    double motorTorque;

    // If it is breakable, what it exerted on its first body in the last step. The torque is about the anchor.
    final Vector3d force = new Vector3d();
    final Vector3d torque = new Vector3d();

    /** A limited hinge's angle, which does not wrap at half a turn. A pose alone cannot say which limit was passed. */
    private double angle = Double.NaN;

    OdeJoint(JointId id, JointSpec spec, AnchorFrame first, AnchorFrame second) {
        this.id = id;
        this.spec = spec;
        this.first = first;
        this.second = second;
        motorSpeed = spec.motorSpeed();
        motorTorque = spec.motorTorque();
    }

    boolean joins(OdeBody one, OdeBody other) {
        return (first.body == one && second.body == other) || (first.body == other && second.body == one);
    }

    OdeBody otherThan(OdeBody body) {
        return first.body == body ? second.body : first.body;
    }

    OdeBody firstDynamicBody() {
        return first.body.isDynamic() ? first.body : second.body;
    }

    /** The first body's angular velocity relative to the second's. */
    Vector3d relativeSpin() {
        return new Vector3d(first.body.spin).sub(second.body.spin);
    }

    /** Brings a limited hinge's angle up to date with the poses, and returns it. */
    double measureAngle() {
        Quaterniond relative = second.frame().conjugate().mul(first.frame());
        double fromPoses = 2 * StrictMath.atan2(relative.x, relative.w);
        double drift = StrictMath.IEEEremainder(fromPoses - angle, 2 * Math.PI);
        double middle = (spec.lowerLimit() + spec.upperLimit()) / 2.0;
        angle = Math.abs(drift) < TELEPORT_ANGLE
                ? angle + drift
                : middle + StrictMath.IEEEremainder(fromPoses - middle, 2 * Math.PI);
        return angle;
    }

    /** Adds the rotation of one step, at the bodies' present velocities, to the hinge's angle. */
    void advanceAngle(double seconds) {
        addToAngle(relativeSpin().dot(second.axis()) * seconds);
    }

    void addToAngle(double radians) {
        angle += radians;
    }

    double lowerStop() {
        return shortOfHalfTurn(spec.lowerLimit());
    }

    double upperStop() {
        return shortOfHalfTurn(spec.upperLimit());
    }

    /** The angle between the two ends' axes. */
    double swingAngle() {
        return StrictMath.atan2(
                second.axis().cross(first.axis()).length(), second.axis().dot(first.axis()));
    }

    /** The unit axis about which the first end has swung away from the second, or is about to. */
    Vector3d swingAxis() {
        Vector3d axis = second.axis().cross(first.axis());
        if (axis.lengthSquared() < 1e-12) {
            axis.set(second.axis().cross(relativeSpin()).cross(second.axis()));
        }
        if (axis.lengthSquared() < 1e-12) {
            axis.set(0, 1, 0).rotate(second.frame());
        }
        return axis.normalize();
    }

    void save(StateBuffer state) {
        state.writeDouble(motorSpeed);
        state.writeDouble(motorTorque);
        StateNumbers.write(state, force);
        StateNumbers.write(state, torque);
        state.writeBoolean(!Double.isNaN(angle));
        if (!Double.isNaN(angle)) {
            state.writeDouble(angle);
        }
    }

    void restore(StateBuffer state) {
        motorSpeed = state.readDouble(StateNumbers.LIMIT);
        motorTorque = state.readDouble(StateNumbers.LIMIT);
        StateNumbers.read(state, force);
        StateNumbers.read(state, torque);
        angle = state.readBoolean() ? state.readDouble(StateNumbers.LIMIT) : Double.NaN;
    }

    /** At exactly half a turn, the upper and the lower limit would be the same pose. */
    private static double shortOfHalfTurn(double limit) {
        return Math.copySign(Math.min(Math.abs(limit), Math.PI - 1e-3), limit);
    }
}
