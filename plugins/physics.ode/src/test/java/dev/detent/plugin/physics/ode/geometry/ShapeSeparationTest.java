package dev.detent.plugin.physics.ode.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.Shape;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Holds the distances between shapes in random poses to what a distance is, with no second algorithm to trust. */
class ShapeSeparationTest {
    private static final int ROUNDS = Integer.getInteger("detent.ode.rounds", 2000);
    private static final double EXACT = 1e-6;

    private final SplittableRandom random = new SplittableRandom(4);
    private final ColliderFactory colliders = new ColliderFactory();
    private final List<Shape> shapes = List.of(
            new Shape.Sphere(0.4f),
            new Shape.Capsule(0.3f, 2),
            new Shape.Capsule(0.5f, 1),
            new Shape.Box(1, 1, 1),
            new Shape.Box(400, 1, 300),
            new Shape.Box(0.01f, 2, 0.02f),
            hull(6),
            hull(40));

    /** A gap along the normal proves that the distance is no less, and a point on each that it is no more. */
    @Test
    void theDistanceIsTheWidestGapAndIsSpannedByAPointOnEach() {
        for (int round = 0; round < ROUNDS; round++) {
            ConvexShape first = any();
            ConvexShape second = any();

            ShapeSeparation found = ShapeSeparation.of(first, second);

            assertThat(gap(first, second, found.normal())).isCloseTo(found.distance(), within(EXACT));
            for (int i = 0; i < 20; i++) {
                Vector3d other = vector(i < 10 ? 0.05 : 10).add(found.normal()).normalize();
                assertThat(gap(first, second, other)).isLessThan(found.distance() + 2e-4);
            }
            if (found.distance() > 0) {
                Vector3d onFirst = new Vector3d(found.point()).fma(found.distance(), found.normal());
                assertThat(ShapeSeparation.of(ConvexShape.sphere(onFirst, 0), first)
                                .distance())
                        .isLessThan(EXACT);
                assertThat(ShapeSeparation.of(ConvexShape.sphere(found.point(), 0), second)
                                .distance())
                        .isLessThan(EXACT);
            }
        }
    }

    @Test
    void aSweepEndsAtTheSurfaceAndSkipsNothing() {
        int hits = 0;
        for (int round = 0; round < ROUNDS; round++) {
            ConvexShape first = any();
            ConvexShape second = any();
            ShapeSeparation start = ShapeSeparation.of(first, second);
            if (start.distance() <= 0) {
                continue;
            }
            Vector3d direction = vector(1).sub(start.normal()).normalize();

            ShapeSeparation hit = start.advance(first, direction, 4, second);

            double free = hit == null ? 4 : hit.distance();
            for (int i = 1; i <= 10; i++) {
                assertThat(distanceAfter(first, direction, free * i / 10, second))
                        .isPositive();
            }
            if (hit != null) {
                hits++;
                assertThat(distanceAfter(first, direction, free, second)).isLessThan(3 * ShapeSeparation.SKIN);
            }
        }
        assertThat(hits).isGreaterThan(ROUNDS / 10);
    }

    private static double distanceAfter(ConvexShape first, Vector3dc direction, double way, ConvexShape second) {
        return ShapeSeparation.of(first.transformed(new Vector3d(direction).mul(way), new Quaterniond()), second)
                .distance();
    }

    private static double gap(ConvexShape first, ConvexShape second, Vector3dc axis) {
        return first.support(axis, -1).dot(axis) - second.support(axis, 1).dot(axis) - first.radius - second.radius;
    }

    /** Half are upright and on a grid, where faces and edges are exactly parallel or flush. */
    private ConvexShape any() {
        Vector3f position = new Vector3f().set(vector(1.2));
        Quaternionf rotation = new Quaternionf();
        if (random.nextBoolean()) {
            position.mul(2).round().div(2);
        } else {
            Vector3f angles = new Vector3f().set(vector(random.nextBoolean() ? 3 : 1e-3));
            rotation.rotationXYZ(angles.x, angles.y, angles.z);
        }
        return colliders.convex(shapes.get(random.nextInt(shapes.size())), position, rotation);
    }

    private Shape hull(int corners) {
        float[] points = new float[3 * corners];
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) random.nextDouble(-0.7, 0.7);
        }
        return Shape.hull(points);
    }

    private Vector3d vector(double reach) {
        return new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1)).mul(reach);
    }
}
