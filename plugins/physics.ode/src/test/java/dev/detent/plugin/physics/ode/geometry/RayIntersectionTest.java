package dev.detent.plugin.physics.ode.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RayIntersectionTest {
    @Test
    void itAgreesWithTheSweepOfAPoint() {
        Random random = new Random(7);
        int hits = 0;
        for (int i = 0; i < 4000; i++) {
            Quaterniond turn = new Quaterniond().rotateXYZ(random.nextDouble(6), random.nextDouble(6), 0);
            ConvexShape shape = (i % 2 == 0 ? ConvexShape.box(1, 2, 3) : ConvexShape.sphere(new Vector3d(), 1.2))
                    .transformed(vector(random), turn);
            Vector3d origin = vector(random).mul(2);
            Vector3d direction = vector(random).normalize();
            ConvexShape point = ConvexShape.sphere(origin, 0);
            ShapeSeparation start = ShapeSeparation.of(point, shape);
            ShapeSeparation swept = start.distance() < 0 ? null : start.advance(point, direction, 2, shape);

            ShapeSeparation exact = RayIntersection.of(origin, direction, 2, shape);

            assertThat(exact == null).as("ray %d misses", i).isEqualTo(swept == null);
            if (exact != null) {
                hits++;
                assertThat(exact.distance()).isCloseTo(swept.distance(), within(2e-3));
                assertThat(exact.point().distance(swept.point())).isLessThan(2e-3);
                assertThat(exact.normal().dot(swept.normal())).isGreaterThan(0.999);
            }
        }
        assertThat(hits).isGreaterThan(200);
    }

    private static Vector3d vector(Random random) {
        return new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
    }
}
