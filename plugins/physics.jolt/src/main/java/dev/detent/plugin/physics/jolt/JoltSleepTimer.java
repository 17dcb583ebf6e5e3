package dev.detent.plugin.physics.jolt;

import dev.detent.physics.StateBuffer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * Measures how long an awake body has stayed where it is. Jolt's own timers can be read only by saving every body, the
 * static ones too. So Jolt may put a body to sleep only in a step in which this timer has expired, and keeps nothing.
 */
final class JoltSleepTimer {
    /** In seconds. */
    private static final float TIME_TO_SLEEP = 0.5f;

    /** How far a body's centre may move meanwhile, and how far a turn may move its surface, in metres. */
    private static final float MAX_DRIFT = 0.03f;

    private final Vector3f centre = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private float seconds;

    void restart(JoltBody body) {
        centre.set(body.centre);
        rotation.set(body.rotation);
        seconds = 0;
    }

    void afterStep(JoltBody body, float step) {
        if (centre.distanceSquared(body.centre) > MAX_DRIFT * MAX_DRIFT
                || angleTo(body.rotation) * body.spec.shape().boundingRadius() > MAX_DRIFT) {
            restart(body);
        } else {
            seconds = Math.min(seconds + step, TIME_TO_SLEEP);
        }
    }

    boolean hasExpired() {
        return seconds >= TIME_TO_SLEEP;
    }

    void save(StateBuffer state) {
        JoltStateNumbers.write(state, centre);
        JoltStateNumbers.write(state, rotation);
        state.writeFloat(seconds);
    }

    void restore(StateBuffer state) {
        JoltStateNumbers.read(state, centre);
        JoltStateNumbers.read(state, rotation);
        seconds = state.readFloat(TIME_TO_SLEEP);
    }

    /** It is right for small angles, for which the quaternions' dot product would be too coarse in floats. */
    private float angleTo(Quaternionf now) {
        return 2 * Vector4f.length(now.x - rotation.x, now.y - rotation.y, now.z - rotation.z, now.w - rotation.w);
    }
}
