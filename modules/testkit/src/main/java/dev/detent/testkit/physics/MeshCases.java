package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.CUBE;
import static dev.detent.testkit.physics.Props.GRAVITY;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Static triangle meshes. */
final class MeshCases {
    private MeshCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(MESHES);
        BodySpec terrain = fixed(Props.grid(20, 20));
        for (Specimen specimen : Specimen.solids()) {
            cases.needing(specimen.dynamic().needs()).add("a " + specimen.name() + " rests on a mesh", bench -> {
                bench.earthGravity();
                bench.add(terrain, 0, 2, 0);
                Probe onCorner = bench.add(specimen.dynamic().withSleep(false), 0, 2.6, 0);
                Probe onFace = bench.add(specimen.dynamic().withSleep(false), 4.3, 2.6, 3.2);
                bench.step(60);
                Expect.restsAt(onCorner, 2.5);
                Expect.restsAt(onFace, 2.5);
            });
        }
        cases.add("a ball rolls down a turned mesh at five sevenths of g sin(slope)", bench -> {
            bench.earthGravity();
            Quaternionf tilt = turned(0.3, Z_AXIS);
            bench.add(terrain, ORIGIN, tilt);
            Probe ball = bench.add(BALL, vector(0.2, 0.5, 0.3).rotate(tilt), UPRIGHT);
            bench.step(90);
            Vector3f expected = vector(-1.5 * GRAVITY * Math.sin(0.3) * 5 / 7, 0, 0);
            Expect.near("the velocity after 1.5 s", ball.velocity, expected.rotate(tilt), 0.2, "m/s");
        });
        cases.needing(DYNAMIC_BOXES).add("a box slides over the inner edges of a level mesh", bench -> {
            bench.earthGravity();
            bench.add(terrain.withFriction(0), 0, 0, 0);
            Probe cube = bench.add(CUBE.withFriction(0).withVelocity(vector(3, 0, 1)), -3.2, 0.5, 0.1);
            bench.step(90, () -> Expect.near("the box's height", cube.position.y, 0.5, 0.05, "m"));
            Expect.near("the velocity", cube.velocity, vector(3, 0, 1), 0.3, "m/s");
        });
        cases.add("a mesh is not its hull: a ball settles in a valley", bench -> {
            bench.earthGravity();
            float[] points = {-2, 2, -2, -2, 2, 2, 0, 0, -2, 0, 0, 2, 2, 2, -2, 2, 2, 2};
            bench.add(fixed(Shape.mesh(points, new int[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5})), 0, 0, 0);
            Probe ball = bench.add(BALL.withAngularDamping(2), 0.2, 1.2, 0.3);
            bench.step(180);
            Expect.restsAt(ball, Math.sqrt(0.5));
        });
        cases.add("a shared mesh outlives one of its bodies, and ends at its rim", bench -> {
            bench.earthGravity();
            Probe first = bench.add(terrain, 0, 0, 0);
            bench.add(terrain, 30, 0, 0);
            bench.remove(first);
            Probe held = bench.add(BALL, 39, 0.6, 0);
            Probe beyond = bench.add(BALL, 40.7, 0.6, 0);
            bench.step(60);
            Expect.restsAt(held, 0.5);
            Expect.near("the height of the ball beyond the rim", beyond.position.y, -4.387, 0.01, "m");
        });
    }
}
