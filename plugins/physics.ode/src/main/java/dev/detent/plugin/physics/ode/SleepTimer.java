package dev.detent.plugin.physics.ode;

import dev.detent.physics.StateBuffer;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Measures how long a body has stayed still. It compares poses, because the velocities from the solver jitter. */
final class SleepTimer {
    // In seconds, metres and radians.
    private static final double TIME_TO_SLEEP = 0.5;
    private static final double MAX_DRIFT = 0.01;
    private static final double MAX_ANGLE = 0.02;

    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private double seconds;

    void restart(OdeBody body) {
        position.set(body.position);
        rotation.set(body.rotation);
        seconds = 0;
    }

    void update(OdeBody body, double step) {
        double cosine = rotation.dot(body.rotation);
        double angle = 2 * Math.sqrt(Math.max(0, 1 - cosine * cosine));
        if (position.distance(body.position) > MAX_DRIFT
                || angle > MAX_ANGLE
                || angle * body.boundingRadius > MAX_DRIFT) {
            restart(body);
        } else {
            seconds += step;
        }
    }

    boolean hasExpired() {
        return seconds >= TIME_TO_SLEEP;
    }

    void save(StateBuffer state) {
        StateNumbers.write(state, position);
        StateNumbers.write(state, rotation);
        state.writeDouble(seconds);
    }

    void restore(StateBuffer state) {
        StateNumbers.read(state, position);
        StateNumbers.read(state, rotation);
        seconds = state.readDouble(StateNumbers.LIMIT);
    }
}
