package dev.detent.plugin.physics.ode;

import static dev.detent.plugin.physics.ode.OdeTestWorld.CUBE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.detent.engine.Engine;
import dev.detent.physics.BodyId;
import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What this backend promises beyond the kit. */
class OdeSimulationTest {
    private static final BodySpec BLOCK = CUBE.withMotion(Motion.STATIC);

    private final OdeTestWorld world = new OdeTestWorld();

    @Test
    void aBoxSlidesFromTileToTile() {
        for (int i = 0; i < 8; i++) {
            world.add(BLOCK.withFriction(0), i, 0.5f, 0);
        }
        Vector3f box = world.add(CUBE.withFriction(0), 0, 1.5f, 0);
        world.step(20);

        world.simulation.setVelocity(new BodyId(9, 0), new Vector3f(3, 0, 0));
        world.step(120);

        assertThat(box.distance(6, 1.5f, 0)).isLessThan(0.02f);
    }

    @Test
    void aRicochetStaysBetweenTwoThinWalls() {
        BodySpec wall = BLOCK.withShape(new Shape.Box(0.02f, 20, 20)).withRestitution(1);
        world.add(wall, -1, 10, 0);
        world.add(wall, 1, 10, 0);
        BodySpec shot = BodySpec.of(new Shape.Sphere(0.05f)).withRestitution(1).withContinuousCollision(true);
        Vector3f position = world.add(shot.withVelocity(new Vector3f(200, 0, 0)), 0, 10, 0);

        int crossings = 0;
        for (int i = 0; i < 30; i++) {
            float before = position.x;
            world.step(1);
            assertThat(position.x).isBetween(-1f, 1f);
            crossings += before * position.x < 0 ? 1 : 0;
        }
        assertThat(crossings).isGreaterThan(10);
    }

    @Test
    void aHeapOfEveryShapeComesToRestOnRoughGround() {
        world.add(BLOCK.withShape(bowl()), 0, 5, 0);
        Shape wedge = Shape.hull(-0.5f, 0, -0.4f, 0.5f, 0, -0.4f, 0.5f, 0, 0.4f, -0.5f, 0, 0.4f, 0, 0.6f, 0);
        Shape hammer = Shape.compound(List.of(
                new CompoundShape.Part(new Shape.Capsule(0.15f, 1), new Vector3f(), new Quaternionf()),
                new CompoundShape.Part(new Shape.Box(0.6f, 0.3f, 0.3f), new Vector3f(0, 0.4f, 0), new Quaternionf())));
        List<Shape> shapes =
                List.of(CUBE.shape(), new Shape.Sphere(0.4f), new Shape.Capsule(0.3f, 1.1f), wedge, hammer);
        List<Vector3f> heap = new ArrayList<>();
        for (int i = 0; i < 15; i++) {
            BodySpec spec =
                    BodySpec.of(shapes.get(i % 5)).withAngularDamping(2).withAngularVelocity(new Vector3f(i % 3, 1, 2));
            heap.add(world.add(spec, i % 2 * 1.3f - 0.5f, 7 + 0.8f * i, i % 3 * 0.4f - 0.4f));
        }

        world.step(900);

        assertThat(world.moved).isZero();
        assertThat(heap).allSatisfy(position -> assertThat(position.y).isBetween(4.9f, 9f));
    }

    @Test
    void aRemovedBodyAndItsShapeAreReleased() {
        Vector3f sleeper = world.add(CUBE, 0, 0.5f, 0);
        List<WeakReference<Object>> traces =
                List.of(visit(Motion.DYNAMIC, 0), visit(Motion.KINEMATIC, 1), visit(Motion.STATIC, 2));

        collectGarbage(traces);

        assertThat(traces).allMatch(trace -> trace.get() == null);
        world.step(30);
        assertThat(sleeper.y).isCloseTo(0.5f, within(0.01f));
    }

    @Test
    void aReplacedShapeIsReleased() {
        Shape shape = Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
        WeakReference<Object> trace = new WeakReference<>(shape);
        Vector3f position = world.add(BodySpec.of(shape), 0, 0.5f, 0);
        shape = null;

        world.simulation.setShape(new BodyId(1, 0), CUBE.shape());
        collectGarbage(List.of(trace));

        assertThat(trace.get()).isNull();
        world.step(30);
        assertThat(position.y).isCloseTo(0.5f, within(0.01f));
    }

    @Test
    void moreIterationsHoldAHeavierLoad() {
        assertThat(heightOfALoad("{ \"iterations\": 200 }")).isCloseTo(1.5f, within(0.01f));
        assertThat(heightOfALoad("{ \"iterations\": 2 }")).isLessThan(1.4f);
    }

    @Test
    void aWrongOptionIsNamedWithItsPlace() {
        assertThatThrownBy(() -> heightOfALoad("{ \"iteration\": 5 }"))
                .hasMessageContainingAll("load.json:1:", "did you mean \"iterations\"");
        assertThatThrownBy(() -> heightOfALoad("{ \"iterations\": 0 }"))
                .hasMessageContainingAll("load.json:1:", "1000");
    }

    private static void collectGarbage(List<WeakReference<Object>> traces) {
        for (int i = 0; i < 10 && traces.stream().anyMatch(trace -> trace.get() != null); i++) {
            System.gc();
        }
    }

    /** Adds a body that touches another and is joined to it, and takes it away again. */
    private WeakReference<Object> visit(Motion motion, int generation) {
        Shape shape = Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
        BodyId id = new BodyId(2, generation);
        JointId joint = new JointId(0, generation);
        world.positions.add(new Vector3f());
        world.simulation.addBody(
                id, BodySpec.of(shape).withMotion(motion), new Vector3f(0.5f, 0, 0), new Quaternionf());
        world.simulation.addJoint(
                joint,
                JointSpec.of(JointSpec.Kind.DISTANCE).withLimits(0, 5).withCollision(true),
                new JointEnd(new BodyId(1, 0), new Vector3f(), new Quaternionf()),
                new JointEnd(id, new Vector3f(), new Quaternionf()));
        world.step(3);
        world.simulation.removeJoint(joint);
        world.simulation.removeBody(id);
        return new WeakReference<>(shape);
    }

    private static float heightOfALoad(String options) {
        String scene = """
                { "format": 1, "physics": { "backend": "ode", "options": { "ode": %s } }, "actors": [
                  { "name": "floor", "position": [0, -1, 0],
                    "components": [{ "type": "body", "motion": "static", "box": [20, 2, 20] }] },
                  { "name": "light", "position": [0, 0.5, 0], "components": [{ "type": "body", "box": [1, 1, 1] }] },
                  { "name": "load", "position": [0, 1.5, 0],
                    "components": [{ "type": "body", "box": [1, 1, 1], "mass": 100 }] } ] }
                """.formatted(options);
        try (Engine engine = Engine.builder()
                .sceneText(scene, Path.of("load.json"))
                .workers(0)
                .build()) {
            engine.runFrames(60, 60);
            return engine.world().findActor("load").orElseThrow().position(new Vector3f()).y;
        }
    }

    /** Twelve metres across, with bumps. */
    private static Shape bowl() {
        int side = 17;
        float[] points = new float[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            float x = (i % side - 8) * 0.75f;
            float z = (i / side - 8) * 0.75f;
            points[3 * i] = x;
            points[3 * i + 1] = (x * x + z * z) / 6 + i * 7 % 5 * 0.04f;
            points[3 * i + 2] = z;
        }
        int[] indices = IntStream.range(0, side * (side - 1))
                .filter(at -> at % side < side - 1)
                .flatMap(at -> IntStream.of(at, at + side, at + 1, at + 1, at + side, at + side + 1))
                .toArray();
        return Shape.mesh(points, indices);
    }
}
