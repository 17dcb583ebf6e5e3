package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.AaBox;
import com.github.stephengold.joltjni.Mat44;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.Vec3;
import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Rays, sweeps and overlaps. The broad phase names the bodies that may be hit, and each is then tested alone, from near
 * to far. Safe on many threads at once.
 */
final class JoltQueries {
    /** The length of the first stretch of a sweep that is looked up, in metres. Each further one is twice as long. */
    private static final float FIRST_STRETCH = 8;

    private final JoltBodies bodies;
    private final ShapeTester tester;

    /** A body, with the distances between which a ray or a swept shape can be within its bounding sphere. */
    private record Candidate(JoltBody body, float from, float to) {}

    JoltQueries(JoltBodies bodies) {
        this.bodies = bodies;
        tester = bodies.tester;
    }

    void raycast(Vector3fc origin, Vector3fc direction, float distance, int mask, QueryReport report) {
        bodies.world.balanceTrees();
        List<Candidate> candidates = new ArrayList<>();
        bodies.world.findOnRay(
                origin,
                direction.mul(distance, new Vector3f()),
                index -> consider(bodies.at(index), origin, direction, distance, 0, mask, candidates));
        testInOrder(
                candidates,
                report,
                (body, from, to) ->
                        tester.ray(new Vector3f(origin).fma(from, direction), direction, to - from, body, false));
    }

    void sweep(
            Shape shape,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            int mask,
            QueryReport report) {
        bodies.world.balanceTrees();
        try (ShapeRefC own = bodies.shapes.forQuery(shape)) {
            ShapeTester.PlacedShape start = place(own, position, rotation);
            WorldBounds bounds = boundsOf(start);
            boolean round = shape instanceof Shape.Sphere || shape instanceof Shape.Capsule;
            Set<JoltBody> seen = new HashSet<>();
            float covered = 0;
            do {
                float next = Math.min(distance, 2 * covered + FIRST_STRETCH);
                Vector3f near = direction.mul(covered, new Vector3f());
                Vector3f far = direction.mul(next, new Vector3f());
                List<Candidate> candidates = new ArrayList<>();
                bodies.world.findInBox(
                        near.min(far, new Vector3f()).add(bounds.min()),
                        near.max(far, new Vector3f()).add(bounds.max()),
                        index -> {
                            if (seen.add(bodies.at(index))) {
                                consider(
                                        bodies.at(index),
                                        position,
                                        direction,
                                        distance,
                                        shape.boundingRadius(),
                                        mask,
                                        candidates);
                            }
                        });
                testInOrder(candidates, report, (body, from, to) -> sweep(start, round, direction, from, to, body));
                covered = next;
            } while (covered < distance && covered <= report.reach());
        }
    }

    void overlap(Shape shape, Vector3fc position, Quaternionfc rotation, int mask, Consumer<BodyId> report) {
        bodies.world.balanceTrees();
        try (ShapeRefC own = bodies.shapes.forQuery(shape)) {
            ShapeTester.PlacedShape placed = place(own, position, rotation);
            WorldBounds bounds = boundsOf(placed);
            BitSet near = new BitSet();
            bodies.world.findInBox(bounds.min(), bounds.max(), near::set);
            near.stream()
                    .mapToObj(bodies::at)
                    .filter(body -> isIn(body, mask) && tester.meets(placed, body, false))
                    .forEach(body -> report.accept(body.id));
        }
    }

    /** Tests a stretch of a ray or a sweep against a body. */
    private interface StretchTest {
        ShapeTester.@Nullable SurfaceHit test(JoltBody body, float from, float to);
    }

    private static void testInOrder(List<Candidate> candidates, QueryReport report, StretchTest test) {
        candidates.sort(Comparator.comparingDouble(Candidate::from).thenComparingInt(each -> each.body.index()));
        for (Candidate each : candidates) {
            if (each.from > report.reach()) {
                return;
            }
            ShapeTester.SurfaceHit hit = test.test(each.body, each.from, each.to);
            if (hit != null && Float.isFinite(hit.distance()) && hit.point().isFinite()) {
                report.hit(each.body.id, each.from + hit.distance(), hit.point(), hit.normal());
            }
        }
    }

    private ShapeTester.@Nullable SurfaceHit sweep(
            ShapeTester.PlacedShape start, boolean round, Vector3fc direction, float from, float to, JoltBody body) {
        if (from > 0) {
            Vector3f nearer = new Vector3f(start.centre()).fma(from, direction);
            return tester.sweep(
                    new ShapeTester.PlacedShape(start.shape(), nearer, start.rotation()),
                    round,
                    direction,
                    to - from,
                    body);
        }
        // Jolt's sweep misses what it starts in and moves out of.
        ShapeTester.SurfaceHit inside = tester.deepest(start, body, false);
        return inside != null && inside.distance() < 0 ? inside : tester.sweep(start, round, direction, to, body);
    }

    /** Only the stretch near the body is tested, since Jolt's error grows with the length. */
    private static void consider(
            JoltBody body,
            Vector3fc start,
            Vector3fc direction,
            float distance,
            float radius,
            int mask,
            List<Candidate> candidates) {
        if (!isIn(body, mask)) {
            return;
        }
        Vector3f toBody = body.origin(new Vector3f()).sub(start);
        float along = toBody.dot(direction);
        float reach = body.reach() + radius + 1e-5f * toBody.length();
        if (along + reach >= 0
                && along - reach <= distance
                && toBody.fma(-along, direction).length() <= reach) {
            candidates.add(new Candidate(body, Math.max(0, along - reach), Math.min(distance, along + reach)));
        }
    }

    private static boolean isIn(JoltBody body, int mask) {
        return (mask >>> body.spec.layer() & 1) != 0;
    }

    private static ShapeTester.PlacedShape place(ShapeRefC shape, Vector3fc position, Quaternionfc rotation) {
        Vector3f centre = JoltMath.read(shape.getCenterOfMass(), new Vector3f())
                .rotate(rotation)
                .add(position);
        return new ShapeTester.PlacedShape(shape, centre, rotation);
    }

    private static WorldBounds boundsOf(ShapeTester.PlacedShape placed) {
        try (Mat44 pose = Mat44.sRotationTranslation(
                        JoltMath.quaternion(placed.rotation()), JoltMath.vector(placed.centre()));
                AaBox box = placed.shape().getWorldSpaceBounds(pose, new Vec3(1, 1, 1))) {
            // With the margin, nothing that Jolt could report lies outside, so the trees' looseness cannot show.
            return WorldBounds.of(box, JoltWorld.CONTACT_DISTANCE);
        }
    }
}
