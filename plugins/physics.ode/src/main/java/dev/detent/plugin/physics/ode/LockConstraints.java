package dev.detent.plugin.physics.ode;

import dev.detent.physics.LockedAxis;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.ode4j.ode.DBody;

/** Holds a body on its locked axes. The solver gets a constraint for each, and what it leaves over is removed. */
final class LockConstraints {
    private LockConstraints() {}

    static void add(OdeBody body, DBody copy, VelocityConstraints constraints) {
        for (LockedAxis lock : body.spec.locks()) {
            Vector3d axis = new Vector3d().setComponent(lock.component(), 1);
            if (lock.isRotation()) {
                constraints.addMotor(copy, null, axis, 0, Double.MAX_VALUE);
            } else {
                constraints.addLinearLock(copy, axis);
            }
        }
    }

    /** Zeroes the locked parts of its velocities. */
    static void stop(OdeBody body) {
        for (LockedAxis lock : body.spec.locks()) {
            (lock.isRotation() ? body.spin : body.velocity).setComponent(lock.component(), 0);
        }
    }

    /** Fills in the pose that a step leads to without the locked parts of the body's velocities. */
    static void move(OdeBody body, double seconds, Vector3d position, Quaterniond rotation) {
        stop(body);
        double speed = body.spin.length();
        rotation.set(body.rotation);
        if (speed > 0) {
            rotation.premul(JointProjection.rotationAbout(new Vector3d(body.spin).div(speed), speed * seconds));
        }
        position.set(body.localCentreOfMass).rotate(body.rotation);
        position.sub(new Vector3d(body.localCentreOfMass).rotate(rotation))
                .fma(seconds, body.velocity)
                .add(body.position);
    }
}
