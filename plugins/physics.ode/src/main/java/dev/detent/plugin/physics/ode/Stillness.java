package dev.detent.plugin.physics.ode;

import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Tells when a body has stayed put for long enough to sleep. It goes by pose, since the solver's speeds tremble. */
final class Stillness {
    private static final double SECONDS = 0.5;
    private static final double METRES = 0.01;
    private static final double RADIANS = 0.02;

    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private double seconds;

    void restart(Body body) {
        position.set(body.position);
        rotation.set(body.rotation);
        seconds = 0;
    }

    void observe(Body body, double step) {
        double cosine = rotation.dot(body.rotation);
        double angle = 2 * Math.sqrt(Math.max(0, 1 - cosine * cosine));
        if (position.distance(body.position) > METRES || angle > RADIANS || angle * body.radius > METRES) {
            restart(body);
        } else {
            seconds += step;
        }
    }

    boolean isLong() {
        return seconds >= SECONDS;
    }
}
