package dev.detent.plugin.physics.jolt;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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

    private final ByteBuffer bytes;

    /** Where each constraint's impulses start, by its index in the list. */
    private final int[] starts;

    ConstraintStream(byte[] saved, List<JointPart> list) {
        bytes = ByteBuffer.wrap(saved).order(ByteOrder.LITTLE_ENDIAN);
        starts = new int[list.size()];
        int at = HEADER;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = at + Integer.BYTES + ENABLED;
            at += Integer.BYTES + list.get(i).type.stateBytes;
        }
        if (at != saved.length) {
            throw new IllegalStateException("Jolt's constraints take " + saved.length + " bytes, not " + at + ".");
        }
    }

    /** The impulses of some constraints, one after another. The rest of their state follows from their joints. */
    byte[] impulses(List<JointPart> parts) {
        ByteBuffer packed = ByteBuffer.allocate(impulseBytes(parts));
        parts.forEach(part -> packed.put(bytes.array(), starts[part.listIndex], impulseBytes(part)));
        return packed.array();
    }

    /** This stream with other {@link #impulses}. Those are only floats, and no value of them can harm Jolt. */
    byte[] withImpulses(List<JointPart> parts, byte[] impulses) {
        ByteBuffer packed = ByteBuffer.wrap(impulses);
        byte[] changed = bytes.array().clone();
        parts.forEach(part -> packed.get(changed, starts[part.listIndex], impulseBytes(part)));
        return changed;
    }

    static int impulseBytes(List<JointPart> parts) {
        return parts.stream().mapToInt(ConstraintStream::impulseBytes).sum();
    }

    float swingImpulse(JointPart stop) {
        return bytes.getFloat(starts[stop.listIndex] + SWING_MOTOR_AT);
    }

    /** Adds what a constraint gave the joint's first body in the last step, apart from the joint's own motor. */
    void addImpulses(JoltJoint joint, JointPart part, Vector3f linear, Vector3f angular) {
        ByteBuffer own = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).position(starts[part.listIndex]);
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
