package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Cases for static triangle meshes. */
final class MeshCases {
    private MeshCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(MESHES);
        BodySpec terrain = staticBody(gridMesh(20, 20));
        for (SampleShape sample : SampleShape.solids()) {
            cases.needing(sample.asDynamic()).add("a " + sample.name() + " rests on a mesh", world -> {
                world.setEarthGravity();
                world.add(terrain, 0, 2, 0);
                TestBody onCorner = world.add(sample.asDynamic().withSleep(false), 0, 2.6, 0);
                TestBody onFace = world.add(sample.asDynamic().withSleep(false), 4.3, 2.6, 3.2);
                world.step(60);
                Expect.restsAt(onCorner, 2.5);
                Expect.restsAt(onFace, 2.5);
            });
        }
        cases.add("a ball rolls down a turned mesh at five sevenths of g sin(slope)", world -> {
            world.setEarthGravity();
            Quaternionf tilt = rotation(0.3, Z_AXIS);
            world.add(terrain, ORIGIN, tilt);
            TestBody ball = world.add(BALL, vector(0.2, 0.5, 0.3).rotate(tilt), UPRIGHT);
            world.step(90);
            Vector3f expected = vector(-1.5 * GRAVITY * Math.sin(0.3) * 5 / 7, 0, 0);
            Expect.near("the velocity after 1.5 s", ball.velocity, expected.rotate(tilt), 0.2, "m/s");
        });
        cases.needing(DYNAMIC_BOXES).add("a box slides over the inner edges of a level mesh", world -> {
            world.setEarthGravity();
            world.add(terrain.withFriction(0), 0, 0, 0);
            TestBody cube = world.add(CUBE.withFriction(0).withVelocity(vector(3, 0, 1)), -3.2, 0.5, 0.1);
            world.step(90, () -> Expect.near("the box's height", cube.position.y, 0.5, 0.05, "m"));
            Expect.near("the velocity", cube.velocity, vector(3, 0, 1), 0.3, "m/s");
        });
        cases.add("a mesh is not its hull: a ball settles in a valley", world -> {
            world.setEarthGravity();
            float[] points = {-2, 2, -2, -2, 2, 2, 0, 0, -2, 0, 0, 2, 2, 2, -2, 2, 2, 2};
            world.add(staticBody(Shape.mesh(points, new int[] {0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5})), 0, 0, 0);
            TestBody ball = world.add(BALL.withAngularDamping(2), 0.2, 1.2, 0.3);
            world.step(180);
            Expect.restsAt(ball, Math.sqrt(0.5));
        });
        cases.add("a shared mesh outlives one of its bodies, and ends at its rim", world -> {
            world.setEarthGravity();
            TestBody first = world.add(terrain, 0, 0, 0);
            world.add(terrain, 30, 0, 0);
            world.remove(first);
            TestBody held = world.add(BALL, 39, 0.6, 0);
            TestBody beyond = world.add(BALL, 40.7, 0.6, 0);
            world.step(60);
            Expect.restsAt(held, 0.5);
            Expect.near("the height of the ball beyond the rim", beyond.position.y, -4.387, 0.01, "m");
        });
    }
}
