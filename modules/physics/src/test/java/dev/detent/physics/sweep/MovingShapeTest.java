package dev.detent.physics.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.detent.physics.CompoundShape;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.Random;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MovingShapeTest {
    private static final int SAMPLES = 300;

    private final Random random = new Random(7);

    /** A box that moves and turns, with an independent test for overlap. */
    private record Flight(Vector3f size, Vector3f from, Quaternionf fromRotation, Vector3f to, Quaternionf toRotation) {
        MovingShape shape() {
            return new MovingShape(new Shape.Box(size.x, size.y, size.z), new Vector3f())
                    .setPath(from, fromRotation, to, toRotation);
        }

        boolean overlaps(Flight other, float time, float growth) {
            Vector3f[] a = frame(time, growth);
            Vector3f[] b = other.frame(time, growth);
            return Intersectionf.testObOb(a[0], a[1], a[2], a[3], a[4], b[0], b[1], b[2], b[3], b[4]);
        }

        private Vector3f[] frame(float time, float growth) {
            Quaternionf rotation = fromRotation.nlerp(toRotation, time, new Quaternionf());
            return new Vector3f[] {
                from.lerp(to, time, new Vector3f()),
                new Vector3f(1, 0, 0).rotate(rotation),
                new Vector3f(0, 1, 0).rotate(rotation),
                new Vector3f(0, 0, 1).rotate(rotation),
                new Vector3f(size).mul(0.5f).add(growth, growth, growth)
            };
        }
    }

    @Test
    void theFirstOverlapOfTwoBoxesAgreesWithSamplingTheirPaths() {
        int meetings = 0;
        for (int i = 0; i < 1000; i++) {
            Flight one = flight();
            Flight other = flight();
            double time = one.shape().firstOverlap(other.shape());

            if (time <= 1) {
                meetings++;
                assertThat(one.overlaps(other, (float) time, 0))
                        .as("case %d", i)
                        .isTrue();
            }
            float earlier = Float.NaN;
            for (float sample = 0; sample < Math.min(time, 1); sample += 1f / SAMPLES) {
                earlier = one.overlaps(other, sample, -0.009f) ? sample : earlier;
            }
            assertThat(earlier)
                    .as("a deep overlap before the first in case %d", i)
                    .isNaN();
        }
        assertThat(meetings).isBetween(100, 900);
    }

    @Test
    void aBladeThatSpinsBesideAThinWallMeetsItAsItDriftsThrough() {
        Quaternionf upright = new Quaternionf();
        Vector3f middle = new Vector3f();
        MovingShape wall =
                new MovingShape(new Shape.Box(0.01f, 20, 20), middle).setPath(middle, upright, middle, upright);
        MovingShape blade = new MovingShape(new Shape.Box(0.01f, 0.1f, 10), middle)
                .setPath(
                        new Vector3f(0.03f, 0, 0),
                        upright,
                        new Vector3f(-0.03f, 0, 0),
                        new Quaternionf().rotationX(1.5f));

        assertThat(blade.firstOverlap(wall)).isBetween(0.33, 0.36);
    }

    @Test
    void itsBoundsFitItsTurnedPartsAndNoMore() {
        Shape log = Shape.compound(
                List.of(new CompoundShape.Part(new Shape.Capsule(0.5f, 4), new Vector3f(3, 0, 0), new Quaternionf())));
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();

        new MovingShape(log, new Vector3f())
                .bound(new Matrix4f().translation(10, 0, 0).rotateZ((float) Math.PI / 2), min, max);

        assertThat(min.distance(8, 2.5f, -0.5f)).isLessThan(1e-3f);
        assertThat(max.distance(12, 3.5f, 0.5f)).isLessThan(1e-3f);
    }

    private Flight flight() {
        Vector3f size =
                new Vector3f(random.nextFloat(0.02f, 0.3f), random.nextFloat(0.02f, 3), random.nextFloat(0.02f, 3));
        Quaternionf start = rotation();
        return new Flight(size, place(), start, place(), random.nextBoolean() ? start : rotation());
    }

    private Vector3f place() {
        return new Vector3f(random.nextFloat(-2, 2), random.nextFloat(-2, 2), random.nextFloat(-2, 2));
    }

    /** Half are upright, since parallel faces are the hard case. */
    private Quaternionf rotation() {
        Vector3f angles = place().mul(random.nextInt(2));
        return new Quaternionf().rotationXYZ(angles.x, angles.y, angles.z);
    }
}
