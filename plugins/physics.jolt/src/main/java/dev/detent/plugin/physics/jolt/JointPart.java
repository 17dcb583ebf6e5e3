package dev.detent.plugin.physics.jolt;

import static java.util.Objects.requireNonNull;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.DistanceConstraint;
import com.github.stephengold.joltjni.HingeConstraint;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.MotorSettings;
import com.github.stephengold.joltjni.SixDofConstraint;
import com.github.stephengold.joltjni.SliderConstraint;
import com.github.stephengold.joltjni.SpringSettings;
import com.github.stephengold.joltjni.TwoBodyConstraint;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EAxis;
import com.github.stephengold.joltjni.enumerate.EMotorState;
import com.github.stephengold.joltjni.enumerate.ESpringMode;
import org.jspecify.annotations.Nullable;

/**
 * One of the constraints of Jolt's that make up a joint. Jolt measures its second body against its first, so the
 * joint's first end is the constraint's second.
 */
final class JointPart implements AutoCloseable {
    /** What a part is for. Its ordinal is its place in the solver's order. */
    enum PartRole {
        /** Holds the ends together, and has the motor. */
        MAIN,
        SPRING,
        /** A one-way motor, which lets the joint reach its lower limit within a step, and not pass it. */
        LOWER_STOP,
        UPPER_STOP
    }

    /** The kinds of constraint, with the sizes of their states in Jolt's stream. */
    enum PartType {
        FIXED(25),
        POINT(13),
        CONE(29),
        HINGE(41),
        SLIDER(41),
        DISTANCE(17),
        SWING_STOP(149);

        final int stateBytes;

        PartType(int stateBytes) {
            this.stateBytes = stateBytes;
        }
    }

    /** Jolt leaves a motor or a limit that holds a long arm too soft with fewer. */
    private static final int STIFF_ITERATIONS = 32;

    final PartRole role;
    final PartType type;
    final TwoBodyConstraint constraint;

    /** Its place in Jolt's list of constraints, which depends on earlier removals. */
    int listIndex;

    private final boolean alwaysStiff;
    private final JoltPhysicsObject reference;
    private final @Nullable MotorSettings motor;
    private final @Nullable SpringSettings spring;

    /** Frees the settings. */
    JointPart(JoltJoint joint, PartRole role, PartType type, TwoBodyConstraintSettings settings) {
        this.role = role;
        this.type = type;
        // Jolt solves constraints by priority, and only then by their places in its list.
        settings.setConstraintPriority(joint.id.index() * PartRole.values().length + role.ordinal());
        alwaysStiff = role != PartRole.MAIN || joint.spec.isBreakable();
        settings.setNumVelocityStepsOverride(alwaysStiff ? STIFF_ITERATIONS : 0);
        Body base = joint.secondBody == null ? Body.sFixedToWorld() : joint.secondBody.slot.body();
        constraint = settings.create(base, joint.firstBody.slot.body());
        settings.toRef().close();
        if (constraint instanceof DistanceConstraint distance) {
            motor = null;
            spring = distance.getLimitsSpringSettings();
            reference = BindingGaps.referenceHeldBy(spring);
        } else {
            motor = motorOf(constraint);
            spring = motor == null ? null : motor.getSpringSettings();
            reference = motor == null ? constraint.toRef() : BindingGaps.referenceHeldBy(motor);
        }
    }

    /** Drives it towards a speed, with a force or torque between two bounds. If both are zero, the motor is off. */
    void drive(float speed, float least, float most) {
        requireNonNull(motor).setForceLimits(least, most);
        motor.setTorqueLimits(least, most);
        setMotorState(least < most ? EMotorState.Velocity : EMotorState.Off);
        constraint.setNumVelocityStepsOverride(alwaysStiff || least < most ? STIFF_ITERATIONS : 0);
        setSpeed(speed);
    }

    void setSpeed(float speed) {
        if (constraint instanceof HingeConstraint hinge) {
            hinge.setTargetAngularVelocity(speed);
        } else if (constraint instanceof SliderConstraint slider) {
            slider.setTargetVelocity(speed);
        } else {
            ((SixDofConstraint) constraint).setTargetAngularVelocityCs(new Vec3(speed, 0, 0));
        }
    }

    void setSpring(float stiffness, float damping) {
        requireNonNull(spring).setMode(ESpringMode.StiffnessAndDamping);
        spring.setStiffness(stiffness);
        spring.setDamping(damping);
        if (motor != null) {
            setMotorState(EMotorState.Position);
        }
    }

    /** The angle of a hinge, within half a turn, or the offset of a slider. */
    float position() {
        return constraint instanceof HingeConstraint hinge
                ? hinge.getCurrentAngle()
                : ((SliderConstraint) constraint).getCurrentPosition();
    }

    @Override
    public void close() {
        reference.close();
    }

    private void setMotorState(EMotorState state) {
        if (constraint instanceof HingeConstraint hinge) {
            hinge.setMotorState(state);
        } else if (constraint instanceof SliderConstraint slider) {
            slider.setMotorState(state);
        } else {
            ((SixDofConstraint) constraint).setMotorState(EAxis.RotationX, state);
        }
    }

    private static @Nullable MotorSettings motorOf(TwoBodyConstraint constraint) {
        if (constraint instanceof HingeConstraint hinge) {
            return hinge.getMotorSettings();
        } else if (constraint instanceof SliderConstraint slider) {
            return slider.getMotorSettings();
        }
        return constraint instanceof SixDofConstraint free ? free.getMotorSettings(EAxis.RotationX) : null;
    }
}
