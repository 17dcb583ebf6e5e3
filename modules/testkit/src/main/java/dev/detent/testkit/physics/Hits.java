package dev.detent.testkit.physics;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The nearest hit on each body that a ray or a sweep reported. */
final class Hits implements QueryReport {
    /** In metres. */
    static final double TOLERANCE = 0.005;

    record Hit(float distance, Vector3fc point, Vector3fc normal) {
        Hit expect(double expectedDistance, Vector3fc expectedNormal) {
            Expect.near("the distance to the hit", distance, expectedDistance, TOLERANCE, "m");
            Expect.direction("the normal out of the body", normal, expectedNormal);
            return this;
        }

        void expectPoint(Vector3fc expected) {
            Expect.near("the point on the body's surface", point, expected, 0.02, "m");
        }
    }

    private final Recorder recorder;
    private final Map<Probe, Hit> nearest = new LinkedHashMap<>();

    Hits(Recorder recorder) {
        this.recorder = recorder;
    }

    @Override
    public void hit(BodyId id, float distance, Vector3fc point, Vector3fc normal) {
        Probe body = recorder.find(id);
        if (body != null) {
            Hit hit = new Hit(distance, new Vector3f(point), new Vector3f(normal));
            nearest.merge(body, hit, (old, next) -> next.distance < old.distance ? next : old);
        }
    }

    Hit on(Probe body) {
        Hit hit = nearest.get(body);
        if (hit == null) {
            throw new AssertionError("Expected a hit on " + body + ", but the bodies hit are " + bodies() + ".");
        }
        return hit;
    }

    Set<Probe> bodies() {
        return nearest.keySet();
    }

    void expectOnly(Probe... expected) {
        Expect.equal("the bodies hit", bodies(), Set.of(expected));
    }
}
