package dev.detent.plugin.physics.jolt;

import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A joint, and the settings that its constraints need before each step. Jolt's limits act only once they have been
 * passed, and its springs lose energy fast, so both are helped from here.
 */
final class JoltJoint {
    private static final float TURN = (float) (2 * Math.PI);

    /** Beyond this range, in radians, Jolt could not tell at which limit a hinge is. */
    private static final float WIDE = TURN - 0.2f;

    /** The least part of a step's travel that a spring's force takes into account. Jolt's own springs take all. */
    private static final float LEAST_IMPLICIT = 0.1f;

    final JointId id;
    final JointSpec spec;
    final JointEnd first;
    final JointEnd second;
    final JoltBody firstBody;
    final @Nullable JoltBody secondBody;
    List<JointPart> parts = List.of();

    float motorSpeed;
    float motorTorque;

    /** Whether the last step solved it. If not, its frames are those of a run that may have been rewound. */
    boolean solved;

    /** Of a limited hinge. It does not wrap at half a turn. */
    float angle;

    /** The world's rotations of the two ends at the start of the last step, in which Jolt measured its impulses. */
    final Quaternionf firstFrame = new Quaternionf();

    final Quaternionf secondFrame = new Quaternionf();

    /** The torque's impulse with which the last step kept a ball joint inside its cone. */
    final Vector3f swingImpulse = new Vector3f();

    JoltJoint(
            JointId id,
            JointSpec spec,
            JointEnd first,
            JointEnd second,
            JoltBody firstBody,
            @Nullable JoltBody secondBody) {
        this.id = id;
        this.spec = spec;
        this.first = first;
        this.second = second;
        this.firstBody = firstBody;
        this.secondBody = secondBody;
        motorSpeed = spec.motorSpeed();
        motorTorque = spec.motorTorque();
    }

    static Vector3f arm(JointEnd end, @Nullable JoltBody body) {
        return body == null
                ? new Vector3f(end.position())
                : end.position().sub(body.shape.centreOfMass, new Vector3f());
    }

    boolean hasMotor() {
        return spec.kind() == JointSpec.Kind.HINGE || spec.kind() == JointSpec.Kind.SLIDER;
    }

    boolean hasStops() {
        return hasMotor() && spec.isLimited();
    }

    boolean isWideHinge() {
        return spec.kind() == JointSpec.Kind.HINGE && spec.isLimited() && spec.upperLimit() - spec.lowerLimit() > WIDE;
    }

    void forEachBody(Consumer<JoltBody> action) {
        action.accept(firstBody);
        if (secondBody != null) {
            action.accept(secondBody);
        }
    }

    void applyMotor() {
        if (hasMotor()) {
            parts.get(0).drive(motorSpeed, -motorTorque, motorTorque);
        }
    }

    void beforeStep(float seconds) {
        firstBody.rotation.mul(first.rotation(), firstFrame);
        secondFrame.set(second.rotation());
        if (secondBody != null) {
            secondFrame.premul(secondBody.rotation);
        }
        swingImpulse.zero();
        if (motorTorque > 0 && motorSpeed != 0) {
            // A slow motor moves its bodies too little to keep them awake.
            forEachBody(body -> body.sleepTimer.restart(body));
        }
        if (spec.hasSpring()) {
            tuneSpring(seconds);
        }
        if (hasStops()) {
            float position = spec.kind() == JointSpec.Kind.HINGE
                    ? measureAngle(angle)
                    : parts.get(0).position();
            parts.get(parts.size() - 2).setSpeed(-speedOver(position - spec.lowerLimit(), seconds));
            parts.get(parts.size() - 1).setSpeed(speedOver(spec.upperLimit() - position, seconds));
        }
    }

    void afterStep(float seconds) {
        if (isWideHinge()) {
            measureAngle(angle + seconds * relativeSpin().dot(axis(secondFrame)));
        }
    }

    /** The axis about which a ball joint is swinging out, if it would leave its cone in this step, or else null. */
    @Nullable
    Vector3f leavingCone(float seconds) {
        if (spec.kind() != JointSpec.Kind.BALL || !spec.isLimited()) {
            return null;
        }
        Vector3f spin = relativeSpin();
        Vector3f about = axis(secondFrame).cross(axis(firstFrame));
        if (about.length() < 1e-3f) {
            about.set(spin).fma(-spin.dot(axis(firstFrame)), axis(firstFrame));
        }
        return spin.dot(JoltMath.toUnitLength(about)) > swingSpeed(seconds) + 0.01f / seconds ? about : null;
    }

    /** The speed at which a ball joint reaches its cone in one step. */
    float swingSpeed(float seconds) {
        Vector3f own = axis(firstFrame);
        double swing = StrictMath.atan2(
                axis(secondFrame).cross(own).length(), axis(secondFrame).dot(own));
        return speedOver(spec.upperLimit() - (float) swing, seconds);
    }

    static Vector3f axis(Quaternionfc frame) {
        return new Vector3f(1, 0, 0).rotate(frame);
    }

    /** Past a limit, Jolt's own limit moves the joint back without giving it speed. A wide hinge has none. */
    private float speedOver(float gap, float seconds) {
        return (gap >= 0 ? gap : isWideHinge() ? gap / 10 : 0) / seconds;
    }

    /** Of the angles that look alike, it takes the one nearest to what is expected, unless that is far out of range. */
    private float measureAngle(float expected) {
        float middle = (spec.lowerLimit() + spec.upperLimit()) / 2;
        float measured = parts.get(0).position();
        angle = nearest(measured, isWideHinge() ? expected : middle);
        if (!(Math.abs(angle - middle) < TURN / 2 + 0.5f)) {
            angle = Float.isNaN(measured) ? middle : nearest(measured, middle);
        }
        return angle;
    }

    private static float nearest(float angle, float to) {
        return angle + TURN * (float) Math.rint((to - angle) / TURN);
    }

    private Vector3f relativeSpin() {
        Vector3f spin = JoltMath.read(firstBody.slot.body().getAngularVelocity(), new Vector3f());
        return secondBody == null
                ? spin
                : spin.sub(JoltMath.read(secondBody.slot.body().getAngularVelocity(), new Vector3f()));
    }

    /**
     * Jolt's spring pulls from where the step will end, which is stable but acts as a damping of stiffness times step.
     * Most of that is taken off again, as far as the spring is soft enough to stay stable.
     */
    private void tuneSpring(float seconds) {
        // Jolt takes a spring without stiffness for none, or for a rod.
        float stiffness = Math.max(spec.springStiffness(), Math.max(1e-6f * spec.springDamping(), 1e-12f));
        float mobility = mobility(first, firstBody) + mobility(second, secondBody);
        float implicit = Math.min(1, Math.max(LEAST_IMPLICIT, stiffness * seconds * seconds * mobility));
        parts.get(1).setSpring(stiffness, spec.springDamping() - (1 - implicit) * stiffness * seconds);
    }

    /** At least the speed that an impulse of one, from the spring, gives an end. */
    private float mobility(JointEnd end, @Nullable JoltBody body) {
        if (body == null || body.inertia == null) {
            return 0;
        }
        float turning = body.inertia.greatestInverseMoment();
        return spec.kind() == JointSpec.Kind.HINGE
                ? turning
                : 1 / body.spec.mass() + arm(end, body).lengthSquared() * turning;
    }
}
