package dev.detent.plugin.physics.ode;

import dev.detent.physics.StateBuffer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** The poses that kinematic bodies are to reach in the next step. */
final class KinematicTargets {
    private record TargetPose(Vector3dc position, Quaterniondc rotation) {}

    private final Map<OdeBody, TargetPose> targets = new LinkedHashMap<>();
    private final OdeScene scene;

    KinematicTargets(OdeScene scene) {
        this.scene = scene;
    }

    void set(OdeBody body, Vector3fc position, Quaternionfc rotation) {
        targets.put(body, new TargetPose(new Vector3d(position), new Quaterniond(rotation).normalize()));
    }

    void cancel(OdeBody body) {
        targets.remove(body);
    }

    /** Gives each body the velocities that take it to its target. One that is there already wakes nothing. */
    void setVelocities(double seconds) {
        targets.entrySet().removeIf(entry -> isThere(entry.getKey(), entry.getValue()));
        targets.forEach((body, target) -> {
            body.velocity.set(target.position).sub(body.position).div(seconds);
            Quaterniond turn = new Quaterniond(target.rotation).mul(new Quaterniond(body.rotation).conjugate());
            double sine = body.spin.set(turn.x, turn.y, turn.z).length();
            if (sine > 0) {
                body.spin.mul(2 * StrictMath.atan(sine / turn.w) / sine / seconds);
            }
            scene.bodyChanged(body);
        });
    }

    void moveToTargets() {
        targets.forEach((body, target) -> {
            body.setPose(target.position, target.rotation);
            scene.bodyChanged(body);
        });
    }

    void stopAndClear() {
        targets.keySet().forEach(OdeBody::stop);
        targets.clear();
    }

    /** The bodies that have a target, in the order in which they move. */
    Collection<OdeBody> bodies() {
        return targets.keySet();
    }

    void saveTargets(StateBuffer state) {
        for (TargetPose target : targets.values()) {
            StateNumbers.write(state, target.position);
            StateNumbers.write(state, target.rotation);
        }
    }

    void restoreTargets(StateBuffer state, List<OdeBody> bodies) {
        targets.clear();
        for (OdeBody body : bodies) {
            Vector3dc position = StateNumbers.read(state, new Vector3d());
            targets.put(body, new TargetPose(position, StateNumbers.read(state, new Quaterniond())));
        }
    }

    private static boolean isThere(OdeBody body, TargetPose target) {
        return body.position.equals(target.position, 0) && body.rotation.equals(target.rotation, 1e-12);
    }
}
