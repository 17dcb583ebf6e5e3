package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cases for sliding, rolling and holding on slopes. The two bodies' frictions differ, with a mean of 0.5. */
final class FrictionCases {
    private static final BodySpec SMOOTH_FLOOR = FLOOR.withFriction(0.2f);
    private static final BodySpec ROUGH_CUBE = CUBE.withFriction(0.8f);

    private FrictionCases() {}

    static void addTo(PhysicsCaseList cases) {
        addSlidingCases(cases, "along X", X_AXIS);
        addSlidingCases(cases, "against Z", vector(0, 0, -1));
        addSlidingCases(cases, "diagonally", vector(1, 0, 1).normalize());
        addSlidingCases(cases, "obliquely", vector(0.6, 0, -0.8));
        cases.add("nothing slows or turns a ball without friction", world -> {
            world.addFloor(FLOOR.withFriction(0));
            TestBody ball = world.add(BALL.withFriction(0).withVelocity(vector(3, 0, 4)), 0, 0.5, 0);
            world.step(60);
            Expect.near("the velocity", ball.velocity, vector(3, 0, 4), 0.05, "m/s");
            Expect.near("the angular velocity", ball.spin, ORIGIN, 0.05, "rad/s");
        });
        cases.needing(DYNAMIC_BOXES).add("a box holds on a slope of 20 degrees", world -> {
            Expect.near("the way slid in 1 s", slideDownSlope(world, Math.toRadians(20)), 0, 0.02, "m");
        });
        cases.needing(DYNAMIC_BOXES).add("a box slides down a slope of 35 degrees", world -> {
            double slope = Math.toRadians(35);
            double expected = GRAVITY * (Math.sin(slope) - 0.5 * Math.cos(slope)) / 2;
            Expect.withinPercent("the way slid in 1 s", slideDownSlope(world, slope), expected, 10, "m");
        });
    }

    private static void addSlidingCases(PhysicsCaseList cases, String way, Vector3fc heading) {
        Vector3f velocity = heading.mul(5, new Vector3f());
        cases.needing(DYNAMIC_BOXES).add("a box that slides " + way + " stops where friction says", world -> {
            world.addFloor(SMOOTH_FLOOR);
            TestBody cube = world.add(ROUGH_CUBE.withVelocity(velocity), 0, 0.5, 0);
            world.step(120);
            Expect.withinPercent("the slide from 5 m/s", cube.position.distance(0, 0.5f, 0), 2.548, 3, "m");
            Expect.near("the way off course", new Vector3f(cube.position).cross(heading).y, 0, 0.15, "m");
        });
        cases.add("a ball that skids " + way + " slows, and then rolls at five sevenths of its speed", world -> {
            world.addFloor(SMOOTH_FLOOR);
            TestBody ball = world.add(BALL.withFriction(0.8f).withVelocity(velocity), 0, 0.5, 0);
            world.step(12);
            Expect.withinPercent("the speed lost in 0.2 s", 5 - ball.velocity.dot(heading), 0.1 * GRAVITY, 12, "m/s");
            world.step(48);
            Vector3f rolling = velocity.mul(5f / 7, new Vector3f());
            Expect.near("the rolling velocity", ball.velocity, rolling, 0.1, "m/s");
            Vector3f rollingSpin = UP.cross(rolling, new Vector3f()).mul(2);
            Expect.near("the rolling spin", ball.spin, rollingSpin, 0.3, "rad/s");
        });
    }

    private static double slideDownSlope(PhysicsTestWorld world, double radians) {
        world.setEarthGravity();
        Quaternionf tilt = rotation(radians, Z_AXIS);
        world.add(SMOOTH_FLOOR, vector(0, -1, 0).rotate(tilt), tilt);
        Vector3f start = vector(0, 0.5, 0).rotate(tilt);
        TestBody cube = world.add(ROUGH_CUBE, start, tilt);
        world.step(60);
        return cube.position.distance(start);
    }
}
