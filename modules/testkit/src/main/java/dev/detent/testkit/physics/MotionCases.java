package dev.detent.testkit.physics;

import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Cases for bodies in free flight: gravity, velocities and damping. */
final class MotionCases {
    private MotionCases() {}

    static void addTo(PhysicsCaseList cases) {
        addGravityCases(cases);
        addVelocityCases(cases);
    }

    private static void addGravityCases(PhysicsCaseList cases) {
        cases.add("a new simulation has no gravity", world -> {
            TestBody ball = world.add(BALL, 1, 2, 3);
            world.step(10);
            Expect.near("the position", ball.position, vector(1, 2, 3), 1e-5, "m");
        });
        cases.add("a second of free fall is semi-implicit Euler, at any mass", world -> {
            world.setEarthGravity();
            List<TestBody> balls = List.of(world.add(BALL, 0, 0, 0), world.add(BALL.withMass(500), 5, 0, 0));
            world.step(60);
            for (TestBody ball : balls) {
                Expect.near("the fall", -ball.position.y, 4.98675, 0.001, "m");
                Expect.near("the velocity", ball.velocity, vector(0, -GRAVITY, 0), 0.001, "m/s");
            }
        });
        cases.add("new gravity acts from the next step, in any direction", world -> {
            world.setEarthGravity();
            TestBody ball = world.add(BALL, 0, 0, 0);
            world.step(30);
            world.setGravity(vector(4, 0, -2));
            world.step(30);
            Expect.near("the velocity", ball.velocity, vector(2, -GRAVITY / 2, -1), 0.001, "m/s");
        });
        for (float seconds : new float[] {1e-5f, 1f / 256, 0.1f, 1}) {
            cases.add("a call takes exactly one step of " + seconds + " s", world -> {
                world.setEarthGravity();
                TestBody ball = world.add(BALL.withVelocity(vector(10, 0, 0)), 0, 0, 0);
                world.stepBy(seconds);
                Expect.withinPercent("the way covered", ball.position.x, 10 * seconds, 0.1, "m");
                Expect.withinPercent("the speed of fall", -ball.velocity.y, GRAVITY * seconds, 0.1, "m/s");
            });
        }
    }

    private static void addVelocityCases(PhysicsCaseList cases) {
        Quaternionf tilt = rotation(1, X_AXIS);
        cases.add("a body keeps the velocities that it starts with, which are in world space", world -> {
            BodySpec thrown = BALL.withVelocity(vector(1, 2, -3)).withAngularVelocity(vector(0, 2, 0));
            TestBody ball = world.add(thrown, vector(1, 0, 0), tilt);
            world.step(60);
            Expect.near("the position", ball.position, vector(2, 2, -3), 0.001, "m");
            Expect.near("the angular velocity", ball.spin, vector(0, 2, 0), 0.001, "rad/s");
            Expect.rotation("the rotation", ball.rotation, rotation(2, UP).mul(tilt), 0.005);
        });
        cases.add("setting one velocity replaces it and leaves the other", world -> {
            TestBody ball = world.add(BALL.withVelocity(X_AXIS).withAngularVelocity(X_AXIS), ORIGIN, tilt);
            ball.setVelocity(0, 3, 0);
            world.step(1);
            Expect.velocities(ball, vector(0, 3, 0), X_AXIS);
            ball.setSpin(0, 0, -2);
            world.step(1);
            Expect.velocities(ball, vector(0, 3, 0), vector(0, 0, -2));
        });
        cases.add("a fast body is not held to a library's top speed", world -> {
            TestBody ball =
                    world.add(BALL.withVelocity(vector(900, 0, 0)).withAngularVelocity(vector(0, 150, 0)), 0, 0, 0);
            world.stepBy(0.001f);
            Expect.withinPercent("the speed", ball.velocity.x, 900, 0.1, "m/s");
            Expect.withinPercent("the rate of spin", ball.spin.y, 150, 0.1, "rad/s");
        });
        cases.add("a teleport keeps the velocities", world -> {
            TestBody ball = world.add(BALL.withVelocity(vector(6, 0, 0)).withAngularVelocity(UP), 0, 0, 0);
            world.step(5);
            ball.teleport(vector(-20, 5, 7), tilt);
            world.step(1);
            Expect.near("the position a step later", ball.position, vector(-19.9, 5, 7), 0.001, "m");
            Expect.rotation(
                    "the rotation",
                    ball.rotation,
                    rotation(PhysicsTestWorld.STEP, UP).mul(tilt),
                    0.002);
            Expect.velocities(ball, vector(6, 0, 0), UP);
        });
        cases.add("damping decays each velocity at its own rate", world -> {
            Vector3f ten = vector(10, 0, 0);
            BodySpec damped = BALL.withMass(3).withDamping(1).withAngularDamping(0.5f);
            TestBody ball = world.add(damped.withVelocity(ten).withAngularVelocity(ten), 0, 0, 0);
            world.step(30);
            for (int i = 0; i < 60; i++) {
                world.stepBy(PhysicsTestWorld.STEP / 2);
            }
            Expect.withinPercent("the speed after 1 s", ball.velocity.x, 10 * Math.exp(-1), 2, "m/s");
            Expect.withinPercent("the spin after 1 s", ball.spin.x, 10 * Math.exp(-0.5), 2, "rad/s");
        });
        cases.add("the strongest damping stops a body and does not send it back", world -> {
            TestBody ball = world.add(BALL.withDamping(1000).withVelocity(vector(10, 0, 0)), 0, 0, 0);
            world.step(5, () -> Expect.between("the speed", ball.velocity.x, 0, 1, "m/s"));
        });
    }
}
