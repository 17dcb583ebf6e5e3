package dev.detent.physics.step;

import dev.detent.physics.Motion;
import java.util.Arrays;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What the simulation last said of each body. It belongs to the step from its launch to its join, and to the game
 * thread otherwise, which is why gameplay reads {@link Readings} instead.
 *
 * <p>The numbers lie in one array, by index. A step leaves the caches cold, and fetching objects then costs more than
 * all the arithmetic.
 */
public final class States {
    private static final int POSE = 7;
    private static final int PREVIOUS = POSE;
    private static final int VELOCITY = 2 * POSE;
    private static final int SPIN = VELOCITY + 3;
    private static final int STRIDE = SPIN + 3;

    private final Pose scratch = new Pose();
    private final Vector3f part = new Vector3f();
    private float[] numbers = {};
    private long[] movedInStep = {};
    private long step;

    /** Fills {@code dest} with a body's pose after the last step that moved it, and returns it. */
    public Pose pose(Track track, Pose dest) {
        return read(STRIDE * track.id.index(), dest);
    }

    /** Fills {@code dest} with its pose before that step, and returns it. */
    public Pose previousPose(Track track, Pose dest) {
        return read(STRIDE * track.id.index() + PREVIOUS, dest);
    }

    /** Whether a body has been reported for the step that is under way. */
    public boolean movesInThisStep(Track track) {
        return isCurrent(track.id.index());
    }

    /** Fills {@code dest} with the velocity that a point of a body has going into the step that is under way. */
    public Vector3f velocityAt(Track track, Vector3fc point, Vector3f dest) {
        int index = track.id.index();
        // Velocities are zeroed only at the frame's end, and results must not depend on where frames fall.
        if (movedInStep[index] < (track.spec.motion() == Motion.DYNAMIC ? step - 1 : step)) {
            return dest.zero();
        }
        pose(track, scratch);
        track.spec.shape().centerOfMass(dest).rotate(scratch.rotation).add(scratch.position);
        dest.sub(point).cross(read(STRIDE * index + SPIN, part));
        return dest.add(read(STRIDE * index + VELOCITY, part));
    }

    /** Fills two poses with a body's before and after the step that is under way. */
    void way(int index, Pose from, Pose to) {
        read(STRIDE * index + (isCurrent(index) ? PREVIOUS : 0), from);
        read(STRIDE * index, to);
    }

    void nextStep() {
        step++;
    }

    boolean isCurrent(int index) {
        return movedInStep[index] == step;
    }

    /** Counts a body as moving until a step passes without word of it. */
    void stir(int index) {
        movedInStep[index] = step;
    }

    /** Starts a body at rest. */
    void add(int index, Pose pose) {
        if (index >= movedInStep.length) {
            movedInStep = Arrays.copyOf(movedInStep, 2 * index + 1);
            numbers = Arrays.copyOf(numbers, STRIDE * movedInStep.length);
        }
        movedInStep[index] = -1;
        jump(index, pose);
        stop(index);
    }

    void jump(int index, Pose pose) {
        write(STRIDE * index, pose.position, pose.rotation);
        write(STRIDE * index + PREVIOUS, pose.position, pose.rotation);
    }

    void move(int index, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
        keepPose(index);
        write(STRIDE * index, position, rotation);
        setVelocity(index, velocity);
        setSpin(index, spin);
    }

    void stop(int index) {
        keepPose(index);
        Arrays.fill(numbers, STRIDE * index + VELOCITY, STRIDE * (index + 1), 0);
    }

    void setVelocity(int index, Vector3fc velocity) {
        write(STRIDE * index + VELOCITY, velocity);
    }

    void addVelocity(int index, float factor, Vector3fc change) {
        setVelocity(index, read(STRIDE * index + VELOCITY, part).fma(factor, change));
    }

    void setSpin(int index, Vector3fc spin) {
        write(STRIDE * index + SPIN, spin);
    }

    void fill(int index, float blend, Progress dest) {
        int at = STRIDE * index;
        Pose to = read(at, dest.simulated);
        read(at + PREVIOUS, dest.drawn);
        // With frames and steps at one rate, every frame ends where its step does.
        if (blend > 0) {
            dest.drawn.position.lerp(to.position, blend);
            dest.drawn.rotation.nlerp(to.rotation, blend);
        }
    }

    void copyVelocities(int index, float[] dest, int at) {
        for (int i = 0; i < Readings.STRIDE; i++) {
            dest[at + i] = numbers[STRIDE * index + VELOCITY + i];
        }
    }

    private void keepPose(int index) {
        for (int at = STRIDE * index; at < STRIDE * index + POSE; at++) {
            numbers[at + PREVIOUS] = numbers[at];
        }
    }

    private Pose read(int at, Pose dest) {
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
