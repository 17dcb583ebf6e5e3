package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;

/** Cases for kinematic bodies, which the game moves and which push and carry dynamic ones. */
final class KinematicCases {
    private static final BodySpec PLATFORM = kinematicBody(new Shape.Box(10, 2, 10));

    private KinematicCases() {}

    static void addTo(PhysicsCaseList cases) {
        cases.add("neither gravity nor a load moves a kinematic body", world -> {
            world.addFloor(PLATFORM);
            TestBody load = world.add(BALL.withMass(1000), 2, 0.6, 0);
            world.step(60);
            Expect.restsAt(load, 0.5);
        });
        cases.add("it pushes a ball along at its own speed, through scenery", world -> {
            TestBody pusher = world.add(kinematicBody(CUBE.shape()), 0, 0, 0);
            world.add(BLOCK, -0.6, 0.5, 0);
            TestBody ball = world.add(BALL.withMass(100), 1.21, 0, 0);
            pusher.moveSteadily(vector(2, 0, 0), 30);
            Expect.near("the ball's velocity", ball.velocity, vector(2, 0, 0), 0.4, "m/s");
            Expect.between("the ball's lead", ball.position.x - pusher.position.x, 0.97, 1.2, "m");
        });
        cases.add("it reaches its target in one step and stops there", world -> {
            TestBody platform = world.addFloor(PLATFORM);
            platform.moveKinematic(vector(0, 1, 0), UPRIGHT);
            world.step(1);
            TestBody ball = world.add(BALL, 0, 2.6, 0);
            world.step(60);
            Expect.restsAt(ball, 2.5);
        });
        cases.add("a target is reached in a step of any length", world -> {
            TestBody lift = world.addFloor(PLATFORM);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            world.step(5);
            for (int i = 1; i <= 120; i++) {
                lift.moveKinematic(vector(0, i / 240.0 - 1, 0), UPRIGHT);
                world.stepBy(1f / 240);
            }
            Expect.near("the lifted ball's height", ball.position.y, 1, 0.025, "m");
            Expect.near("the lifted ball's speed", ball.velocity.y, 1, 0.1, "m/s");
        });
        cases.add("a teleport gives it no speed", world -> {
            TestBody platform = world.addFloor(PLATFORM);
            TestBody ball = world.add(AWAKE_BALL, 0, 0.5, 0);
            world.step(10);
            platform.teleport(3, -1, 0);
            world.step(10);
            Expect.near("the position of the ball on it", ball.position, vector(0, 0.5, 0), 0.025, "m");
        });
        addCarryingCases(cases.needing(DYNAMIC_BOXES));
    }

    private static void addCarryingCases(PhysicsCaseList cases) {
        cases.add("it carries a box by friction, and the box stops when it does", world -> {
            TestBody platform = world.addFloor(PLATFORM);
            TestBody cargo = world.add(CUBE, 0, 0.5, 0);
            platform.moveSteadily(X_AXIS, 60);
            Expect.near("the cargo's velocity", cargo.velocity, X_AXIS, 0.03, "m/s");
            Expect.near("the way carried, less the slip at the start", cargo.position.x, 0.9, 0.05, "m");
            world.step(60);
            Expect.restsAt(cargo, 0.5);
        });
        cases.add("a turntable takes a box round with it", world -> {
            TestBody table = world.addFloor(PLATFORM);
            TestBody cargo = world.add(CUBE, 2, 0.5, 0);
            for (int i = 1; i <= 120; i++) {
                table.moveKinematic(table.position, rotation(i / 240.0, UP));
                world.step(1);
            }
            Expect.near("the angle travelled", Math.atan2(-cargo.position.z, cargo.position.x), 0.48, 0.04, "rad");
            Expect.near("the cargo's spin", cargo.spin.y, 0.25, 0.03, "rad/s");
        });
    }
}
