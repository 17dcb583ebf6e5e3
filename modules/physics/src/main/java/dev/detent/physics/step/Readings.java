package dev.detent.physics.step;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3f;

/**
 * The game thread's copy of each body's velocities and sleep, which gameplay may read while a step runs. Like
 * {@link States} it is flat, so that keeping it up fetches no body from memory.
 */
public final class Readings {
    static final int STRIDE = 6;

    private final BitSet stopped = new BitSet();
    private float[] numbers = {};

    /** Fills {@code dest} with a body's velocity, and returns it. */
    public Vector3f velocity(Track track, Vector3f dest) {
        int at = STRIDE * track.id.index();
        return dest.set(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    /** Fills {@code dest} with a body's angular velocity, and returns it. */
    public Vector3f angularVelocity(Track track, Vector3f dest) {
        int at = STRIDE * track.id.index() + 3;
        return dest.set(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    /** Whether a step has passed without word of a body. */
    public boolean hasStopped(Track track) {
        return stopped.get(track.id.index());
    }

    void take(int index, States states, boolean hasStopped) {
        if (numbers.length <= STRIDE * index) {
            numbers = Arrays.copyOf(numbers, STRIDE * (2 * index + 1));
        }
        states.copyVelocities(index, numbers, STRIDE * index);
        if (stopped.get(index) != hasStopped) {
            stopped.flip(index);
        }
    }
}
