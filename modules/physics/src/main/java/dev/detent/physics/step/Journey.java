package dev.detent.physics.step;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A kinematic body's way to its target, which it covers evenly over a frame's steps. */
final class Journey {
    final Pose target = new Pose();
    final Pose waypoint = new Pose();
    final Vector3f velocity = new Vector3f();
    final Vector3f angularVelocity = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    /** Works out the next step's waypoint and velocities. */
    void advance(Pose from, int stepsLeft, float seconds) {
        if (stepsLeft == 1) {
            waypoint.set(target);
        } else {
            from.position.lerp(target.position, 1f / stepsLeft, waypoint.position);
            from.rotation
                    .slerp(target.rotation, 1f / stepsLeft, waypoint.rotation)
                    .normalize();
        }
        waypoint.position.sub(from.position, velocity).div(seconds);

        from.rotation.conjugate(turn).premul(waypoint.rotation);
        float sine = angularVelocity.set(turn.x, turn.y, turn.z).length();
        if (sine > 0) {
            float angle = 2 * (float) StrictMath.atan2(sine, Math.abs(turn.w));
            angularVelocity.mul(Math.copySign(angle, turn.w) / sine / seconds);
        }
    }
}
