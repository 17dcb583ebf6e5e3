package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.enumerate.EStateRecorderState;
import dev.detent.physics.StateBuffer;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3f;

/**
 * Jolt's bytes for the state of its constraints: a count, and for each its index in the list, a flag that it is on, and
 * its impulses. The binding has no other way to the impulses.
 */
final class ConstraintStream {
    private static final int HEADER = 1 + Integer.BYTES;
    private static final int ENABLED = 1;

    /** A hinge's or a slider's state ends with its motor's mode and two targets. */
    private static final int MOTOR_BYTES = 12;

    private static final int SWING_MOTOR_AT = 60;

    private final JoltStream stream = new JoltStream();

    /** Where each constraint's impulses start, by its index in the list. */
    private int[] starts = {};

    /** Reads the present state of a world's constraints, which the list has in Jolt's order. */
    void takeFrom(JoltWorld world, List<JointPart> list) {
        int length = stream.takeFrom(world, EStateRecorderState.Constraints).limit();
        if (starts.length < list.size()) {
            starts = new int[2 * list.size()];
        }
        int at = HEADER;
        for (int i = 0; i < list.size(); i++) {
            starts[i] = at + Integer.BYTES + ENABLED;
            at += Integer.BYTES + list.get(i).type.stateBytes;
        }
        if (at != length) {
            throw new IllegalStateException("Jolt's constraints take " + length + " bytes, not " + at + ".");
        }
    }

    void giveTo(JoltWorld world) {
        stream.giveTo(world);
    }

    /** The rest of a constraint's state follows from its joint. */
    void saveImpulses(JointPart part, StateBuffer state) {
        state.writeBytes(stream.bytes().array(), starts[part.listIndex], impulseBytes(part));
    }

    /** Impulses are only floats, and no value of them can harm Jolt. */
    void readImpulses(JointPart part, StateBuffer state) {
        state.readBytes(stream.bytes().array(), starts[part.listIndex], impulseBytes(part));
    }

    float swingImpulse(JointPart stop) {
        return stream.bytes().getFloat(starts[stop.listIndex] + SWING_MOTOR_AT);
    }

    /** Adds what a constraint gave the joint's first body in the last step, apart from the joint's own motor. */
    void addImpulses(JoltJoint joint, JointPart part, Vector3f linear, Vector3f angular) {
        ByteBuffer own = stream.bytes().position(starts[part.listIndex]);
        Vector3f axis = JoltJoint.axis(joint.secondFrame);
        float helperMotor = part.role == JointPart.PartRole.MAIN ? 0 : 1;
        switch (part.type) {
            case FIXED -> {
                angular.add(vector(own));
                linear.add(vector(own));
            }
            case POINT -> linear.add(vector(own));
            case CONE -> {
                linear.add(vector(own));
                angular.fma(own.getFloat(), vector(own));
            }
            case HINGE -> {
                angular.fma(helperMotor * own.getFloat(), axis);
                // Jolt holds the axis by two directions across it, which it chooses in this way.
                Vector3f movingAxis = JoltJoint.axis(joint.firstFrame);
                Vector3f across =
                        JoltMath.read(JoltMath.vector(movingAxis).getNormalizedPerpendicular(), new Vector3f());
                angular.fma(own.getFloat(), across.cross(axis, new Vector3f()));
                angular.fma(own.getFloat(), movingAxis.cross(across).cross(axis));
                linear.add(vector(own));
                angular.fma(own.getFloat(), axis);
            }
            case SLIDER -> {
                linear.fma(helperMotor * own.getFloat(), axis);
                linear.add(new Vector3f(0, own.getFloat(), own.getFloat()).rotate(joint.secondFrame));
                angular.add(vector(own));
                linear.fma(own.getFloat(), axis);
            }
            case DISTANCE -> linear.fma(own.getFloat(), vector(own));
            case SWING_STOP -> throw new IllegalStateException("A swing stop lasts for one step.");
        }
    }

    private static int impulseBytes(JointPart part) {
        boolean hasMotor = part.type == JointPart.PartType.HINGE || part.type == JointPart.PartType.SLIDER;
        return part.type.stateBytes - ENABLED - (hasMotor ? MOTOR_BYTES : 0);
    }

    private static Vector3f vector(ByteBuffer from) {
        return new Vector3f(from.getFloat(), from.getFloat(), from.getFloat());
    }
}
