package dev.detent.plugin.physics.ode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.detent.physics.BodyId;
import dev.detent.physics.Motion;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NearestQueryTest {
    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void theNearestOfAThousandBodiesIsFoundWithoutTheOthers(int side) {
        OdeTestWorld world = new OdeTestWorld();
        for (int i = 0; i < 1000; i++) {
            world.add(OdeTestWorld.CUBE.withMotion(Motion.STATIC), 2 * i - 999, 5, 0);
        }
        Vector3f origin = new Vector3f(1002 * side, 5, 0);
        Vector3f way = new Vector3f(-side, 0, 0);
        Nearest ray = new Nearest();
        Nearest sweep = new Nearest();

        world.simulation.raycast(origin, way, 5000, -1, ray);
        world.simulation.sweep(new Shape.Sphere(0.5f), origin, new Quaternionf(), way, 5000, -1, sweep);

        assertThat(ray.reach).isCloseTo(2.5f, within(1e-3f));
        assertThat(sweep.reach).isCloseTo(2, within(1e-3f));
        assertThat(ray.hits + sweep.hits).isLessThan(10);
    }

    private static final class Nearest implements QueryReport {
        float reach = Float.POSITIVE_INFINITY;
        int hits;

        @Override
        public void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal) {
            hits++;
            reach = Math.min(reach, distance);
        }

        @Override
        public float reach() {
            return reach;
        }
    }
}
