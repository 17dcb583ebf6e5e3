package dev.detent.physics.step;

import dev.detent.physics.Motion;
import dev.detent.physics.validation.SavedValues;
import dev.detent.tick.api.state.SaveReader;
import dev.detent.tick.api.state.SaveWriter;
import dev.detent.tick.api.state.StateVisitor;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Every body's pose, previous pose and velocities, as the simulation last reported them. Gameplay never reads this
 * table, since the step writes it.
 *
 * <p>The numbers lie in one array, by handle index. A step leaves the caches cold, and fetching an object for each body
 * would then cost more than all the arithmetic.
 */
public final class BodyMotionTable {
    /** How many floats {@link #copyVelocities} copies. */
    public static final int VELOCITY_FLOATS = 6;

    private static final int POSE = 7;
    private static final int PREVIOUS = POSE;
    private static final int VELOCITY = 2 * POSE;
    private static final int ANGULAR_VELOCITY = VELOCITY + 3;
    private static final int STRIDE = VELOCITY + VELOCITY_FLOATS;

    /** The bodies that may be moving. Publishing visits only these, and removes the ones that have stopped. */
    public final BitSet active = new BitSet();

    /** The bodies that have moved since publishing last cleared this set. */
    public final BitSet movedInFrame = new BitSet();

    private final transient BodyPose scratchPose = new BodyPose();
    private final transient Vector3f scratchVector = new Vector3f();
    private float[] numbers = {};

    /** For each body, the number of the last step that moved it. */
    private long[] movedInStep = {};

    private long step;

    /** Fills {@code dest} with a body's pose after the last step that moved it, and returns it. */
    public BodyPose pose(SimulatedBody body, BodyPose dest) {
        return read(STRIDE * body.id.index(), dest);
    }

    /** Fills {@code dest} with its pose before that step, and returns it. */
    public BodyPose previousPose(SimulatedBody body, BodyPose dest) {
        return read(STRIDE * body.id.index() + PREVIOUS, dest);
    }

    /** Whether a body has moved in the step that is under way, or else in the last one. */
    public boolean movedInLatestStep(int index) {
        return movedInStep[index] == step;
    }

    /** Fills {@code dest} with the velocity that a point of a body has going into the step that is under way. */
    public Vector3f velocityAt(SimulatedBody body, Vector3fc point, Vector3f dest) {
        int index = body.id.index();
        // Velocities are zeroed only when a frame ends, but results must not depend on the frame rate.
        if (movedInStep[index] < (body.spec.motion() == Motion.DYNAMIC ? step - 1 : step)) {
            return dest.zero();
        }
        pose(body, scratchPose);
        body.spec.shape().centerOfMass(dest).rotate(scratchPose.rotation).add(scratchPose.position);
        dest.sub(point).cross(read(STRIDE * index + ANGULAR_VELOCITY, scratchVector));
        return dest.add(read(STRIDE * index + VELOCITY, scratchVector));
    }

    /** Fills two poses with a body's pose before and after the step that is under way. */
    void posesAcrossStep(int index, BodyPose from, BodyPose to) {
        read(STRIDE * index + (movedInLatestStep(index) ? PREVIOUS : 0), from);
        read(STRIDE * index, to);
    }

    void nextStep() {
        step++;
    }

    /** Counts a body as moving until a step passes that does not report it. */
    void activate(int index) {
        movedInStep[index] = step;
        active.set(index);
    }

    /** Starts a body at rest. */
    void add(int index, BodyPose pose) {
        if (index >= movedInStep.length) {
            movedInStep = Arrays.copyOf(movedInStep, 2 * index + 1);
            numbers = Arrays.copyOf(numbers, STRIDE * movedInStep.length);
        }
        movedInStep[index] = -1;
        teleport(index, pose);
        stop(index);
    }

    void remove(int index) {
        active.clear(index);
        movedInFrame.clear(index);
    }

    void teleport(int index, BodyPose pose) {
        write(STRIDE * index, pose.position, pose.rotation);
        write(STRIDE * index + PREVIOUS, pose.position, pose.rotation);
    }

    void move(int index, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc angularVelocity) {
        copyPoseToPrevious(index);
        write(STRIDE * index, position, rotation);
        setVelocity(index, velocity);
        setAngularVelocity(index, angularVelocity);
        activate(index);
        movedInFrame.set(index);
    }

    /** Puts a body at rest where it is. */
    public void stop(int index) {
        copyPoseToPrevious(index);
        Arrays.fill(numbers, STRIDE * index + VELOCITY, STRIDE * (index + 1), 0);
    }

    void setVelocity(int index, Vector3fc velocity) {
        write(STRIDE * index + VELOCITY, velocity);
    }

    void addVelocity(int index, float factor, Vector3fc change) {
        setVelocity(index, read(STRIDE * index + VELOCITY, scratchVector).fma(factor, change));
    }

    void setAngularVelocity(int index, Vector3fc angularVelocity) {
        write(STRIDE * index + ANGULAR_VELOCITY, angularVelocity);
    }

    /** Fills {@code dest} with the pose of the body at an index, and returns it. */
    public BodyPose pose(int index, BodyPose dest) {
        return read(STRIDE * index, dest);
    }

    /**
     * Fills {@code dest} with the pose that lies a fraction of the way from a body's previous one to {@code pose}, and
     * returns it.
     */
    public BodyPose blend(int index, float fraction, BodyPose pose, BodyPose dest) {
        read(STRIDE * index + PREVIOUS, dest);
        dest.position.lerp(pose.position, fraction);
        dest.rotation.nlerp(pose.rotation, fraction);
        return dest;
    }

    /** Copies a body's velocity and then its angular velocity into an array. */
    public void copyVelocities(int index, float[] dest, int at) {
        for (int i = 0; i < VELOCITY_FLOATS; i++) {
            dest[at + i] = numbers[STRIDE * index + VELOCITY + i];
        }
    }

    void visitPose(int index, StateVisitor visitor) {
        int at = STRIDE * index;
        visitor.vector("position", numbers[at], numbers[at + 1], numbers[at + 2]);
        visitor.quaternion("rotation", numbers[at + 3], numbers[at + 4], numbers[at + 5], numbers[at + 6]);
    }

    void visitVelocities(int index, StateVisitor visitor) {
        int at = STRIDE * index + VELOCITY;
        visitor.vector("velocity", numbers[at], numbers[at + 1], numbers[at + 2]);
        visitor.vector("angularVelocity", numbers[at + 3], numbers[at + 4], numbers[at + 5]);
        if (!movedInLatestStep(index)) {
            visitor.flag("asleep", true);
        }
    }

    /** The number of steps taken. */
    long step() {
        return step;
    }

    void setStep(long taken) {
        step = taken;
    }

    void save(SaveWriter out, int index) {
        int at = STRIDE * index;
        read(at, new BodyPose()).save(out, "pose");
        if (!Arrays.equals(numbers, at, at + POSE, numbers, at + PREVIOUS, at + PREVIOUS + POSE)) {
            read(at + PREVIOUS, new BodyPose()).save(out, "previousPose");
        }
        SavedValues.writeUnlessZero(out, "velocities", Arrays.copyOfRange(numbers, at + VELOCITY, at + STRIDE));
        out.number("movedInStep", movedInStep[index]);
        SavedValues.writeFlag(out, "active", active.get(index));
        SavedValues.writeFlag(out, "movedInFrame", movedInFrame.get(index));
    }

    void load(SaveReader in, int index) {
        int at = STRIDE * index;
        add(index, scratchPose.load(in, "pose"));
        if (in.has("previousPose")) {
            scratchPose.load(in, "previousPose");
            write(at + PREVIOUS, scratchPose.position, scratchPose.rotation);
        }
        System.arraycopy(
                SavedValues.floatsOrZero(in, "velocities", VELOCITY_FLOATS),
                0,
                numbers,
                at + VELOCITY,
                VELOCITY_FLOATS);
        movedInStep[index] = in.whole("movedInStep", -1, step);
        active.set(index, SavedValues.flag(in, "active"));
        movedInFrame.set(index, SavedValues.flag(in, "movedInFrame"));
    }

    private void copyPoseToPrevious(int index) {
        for (int at = STRIDE * index; at < STRIDE * index + POSE; at++) {
            numbers[at + PREVIOUS] = numbers[at];
        }
    }

    private BodyPose read(int at, BodyPose dest) {
        read(at, dest.position);
        dest.rotation.set(numbers[at + 3], numbers[at + 4], numbers[at + 5], numbers[at + 6]);
        return dest;
    }

    private Vector3f read(int at, Vector3f dest) {
        return dest.set(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    private void write(int at, Vector3fc position, Quaternionfc rotation) {
        write(at, position);
        numbers[at + 3] = rotation.x();
        numbers[at + 4] = rotation.y();
        numbers[at + 5] = rotation.z();
        numbers[at + 6] = rotation.w();
    }

    private void write(int at, Vector3fc vector) {
        numbers[at] = vector.x();
        numbers[at + 1] = vector.y();
        numbers[at + 2] = vector.z();
    }
}
