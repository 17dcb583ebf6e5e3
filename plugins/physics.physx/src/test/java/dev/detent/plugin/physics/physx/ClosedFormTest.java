package dev.detent.plugin.physics.physx;

import static dev.detent.plugin.physics.physx.Bench.BALL;
import static dev.detent.plugin.physics.physx.Bench.CUBE;
import static dev.detent.plugin.physics.physx.Bench.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import dev.detent.plugin.physics.physx.Bench.Probe;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClosedFormTest {
    private final Bench bench = new Bench();

    @AfterEach
    void close() {
        bench.close();
    }

    @Test
    void aSecondOfFreeFallIsSemiImplicitEuler() {
        Probe ball = bench.add(BALL, 0, 0, 0);

        bench.step(60);

        assertThat(ball.position().y).isCloseTo(-4.98675f, within(0.001f));
        assertThat(ball.velocity().y).isCloseTo(-9.81f, within(0.001f));
    }

    static Stream<Shape> shapesTwoMetresTall() {
        return Stream.of(
                new Shape.Box(3, 2, 4), new Shape.Sphere(1), new Shape.Capsule(0.4f, 2), new Shape.Capsule(1, 2));
    }

    @ParameterizedTest
    @MethodSource("shapesTwoMetresTall")
    void aBodyRestsAtHalfItsHeight(Shape shape) {
        bench.floor(FLOOR);
        Probe body = bench.add(BodySpec.of(shape), 0, 1.1f, 0);

        bench.step(60);

        assertThat(body.position().y).isBetween(0.975f, 1.005f);
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 2, 15",
        "0.5, 3, 15",
        "0.5, 5, 15",
        "0.5, 10, 15",
        "0.8, 2, 8",
        "0.8, 3, 8",
        "0.8, 5, 8",
        "0.8, 10, 8"
    })
    void aBounceReachesTheSquareOfTheMeanRestitution(float restitution, float height, int percent) {
        bench.floor(FLOOR.withRestitution(restitution - 0.2f));
        Probe ball = bench.add(BALL.withRestitution(restitution + 0.2f), 0, height + 0.5f, 0);

        float apex = 0;
        for (int step = 0; step < 180; step++) {
            bench.step(1);
            apex = ball.velocity().y > 0 ? Math.max(apex, ball.position().y - 0.5f) : apex;
        }

        assertThat(apex / height).isCloseTo(restitution * restitution, withinPercentage(percent));
    }

    @ParameterizedTest
    @CsvSource({"5, 0", "0, -5", "3.535534, 3.535534", "3, -4"})
    void aSlideEndsWhereTheMeanFrictionSays(float x, float z) {
        bench.floor(FLOOR.withFriction(0.2f));
        Probe cube = bench.add(CUBE.withFriction(0.8f).withVelocity(new Vector3f(x, 0, z)), 0, 0.5f, 0);

        bench.step(120);

        assertThat(cube.position().distance(0, 0.5f, 0)).isCloseTo(2.548f, withinPercentage(3));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 12})
    void aStackStands(int boxes) {
        bench.floor(FLOOR);
        for (int i = 0; i < boxes; i++) {
            bench.add(CUBE, 0, i + 0.5f, 0);
        }

        bench.step(600);

        Vector3f top = bench.probes.get(boxes).position();
        assertThat(top.y).isCloseTo(boxes - 0.5f, within(0.08f));
        assertThat(Math.hypot(top.x, top.z)).isLessThan(0.35);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyContinuousCollisionStopsEveryBullet(boolean continuous) {
        bench.add(FLOOR.withShape(new Shape.Box(0.02f, 100, 100)), 0, 0, 0);
        BodySpec bullet = BodySpec.of(new Shape.Sphere(0.05f))
                .withVelocity(new Vector3f(200, 0, 0))
                .withContinuousCollision(continuous);
        List<Probe> bullets = IntStream.range(0, 20)
                .mapToObj(i -> bench.add(bullet, -5 - i * 0.17f, 0, i))
                .toList();

        bench.step(10);

        long stopped = bullets.stream().filter(b -> b.position().x < 0).count();
        assertThat(stopped).isBetween(continuous ? 20L : 0L, continuous ? 20L : 2L);
    }

    @Test
    void aCollisionKeepsMomentum() {
        bench.simulation.setGravity(new Vector3f());
        Probe heavy = bench.add(BALL.withMass(3).withVelocity(new Vector3f(4, 0, 0)), -2, 0, 0);
        Probe light = bench.add(BALL, 0, 0, 0);

        bench.step(60);

        assertThat(light.velocity().x).isGreaterThan(2.9f);
        assertThat(3 * heavy.velocity().x + light.velocity().x).isCloseTo(12, within(0.01f));
    }

    @Test
    void anImpulseIsDividedByMassAndInertia() {
        Probe ball = bench.add(BALL.withMass(4).withVelocity(new Vector3f(1, 0, 0)), 0, 0, 0);

        bench.simulation.applyImpulse(ball.id(), new Vector3f(8, 0, 0), new Vector3f(0, 2, 0));
        bench.step(2);

        assertThat(ball.velocity().x).isCloseTo(3, within(1e-4f));
        assertThat(ball.spin().y).isCloseTo(2 / (0.4f * 4 * 0.25f), within(1e-3f));
    }

    @Test
    void dampingDecaysEachVelocityAtItsOwnRate() {
        Vector3f ten = new Vector3f(10, 0, 0);
        Probe ball = bench.add(
                BALL.withDamping(1).withAngularDamping(0.5f).withVelocity(ten).withAngularVelocity(ten), 0, 0, 0);

        bench.step(60);

        assertThat(ball.velocity().x).isCloseTo(10 * (float) Math.exp(-1), withinPercentage(2));
        assertThat(ball.spin().x).isCloseTo(10 * (float) Math.exp(-0.5), withinPercentage(2));
    }

    @Test
    void theExtremesOfEveryRangeStayFinite() {
        bench.simulation.setGravity(new Vector3f(1e4f, -1e4f, 1e4f));
        bench.floor(FLOOR);
        for (float size : new float[] {0.001f, 1e4f}) {
            for (float mass : new float[] {1e-6f, 1e9f}) {
                for (Shape shape : List.of(new Shape.Box(size, 0.001f, 1e4f), new Shape.Sphere(size))) {
                    BodySpec spec =
                            BodySpec.of(shape).withMass(mass).withFriction(100).withRestitution(1);
                    bench.add(spec.withVelocity(new Vector3f(-1e4f)).withAngularVelocity(new Vector3f(1000)), 0, 1, 0);
                }
            }
        }

        bench.step(120);

        assertThat(bench.probes)
                .allMatch(probe -> probe.position().isFinite()
                        && probe.rotation().isFinite()
                        && probe.velocity().isFinite()
                        && probe.spin().isFinite());
    }
}
