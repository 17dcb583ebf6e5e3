package dev.detent.testkit.physics;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The result of a ray or a sweep: the nearest hit on each body that was reported. */
final class QueryHits implements QueryReport {
    /** In metres. */
    static final double TOLERANCE = 0.005;

    record BodyHit(float distance, Vector3fc point, Vector3fc normal) {
        BodyHit expect(double expectedDistance, Vector3fc expectedNormal) {
            Expect.near("the distance to the hit", distance, expectedDistance, TOLERANCE, "m");
            Expect.direction("the normal out of the body", normal, expectedNormal);
            return this;
        }

        void expectPoint(Vector3fc expected) {
            Expect.near("the point on the body's surface", point, expected, 0.02, "m");
        }
    }

    private final StepReportChecker reports;
    private final Map<TestBody, BodyHit> nearest = new LinkedHashMap<>();

    QueryHits(StepReportChecker reports) {
        this.reports = reports;
    }

    @Override
    public void hit(BodyId id, float distance, Vector3fc point, Vector3fc normal) {
        TestBody body = reports.find(id);
        if (body != null) {
            BodyHit hit = new BodyHit(distance, new Vector3f(point), new Vector3f(normal));
            nearest.merge(body, hit, (old, next) -> next.distance < old.distance ? next : old);
        }
    }

    BodyHit on(TestBody body) {
        BodyHit hit = nearest.get(body);
        if (hit == null) {
            throw new AssertionError("Expected a hit on " + body + ", but the bodies hit are " + bodies() + ".");
        }
        return hit;
    }

    Map<TestBody, BodyHit> byBody() {
        return nearest;
    }

    Set<TestBody> bodies() {
        return nearest.keySet();
    }

    void expectOnly(TestBody... expected) {
        Expect.equal("the bodies hit", bodies(), Set.of(expected));
    }
}
