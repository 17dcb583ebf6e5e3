package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.CUBE;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.kinematic;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;

/** Bodies that are moved from outside. */
final class KinematicCases {
    private static final BodySpec PLATFORM = kinematic(new Shape.Box(10, 2, 10));

    private KinematicCases() {}

    static void addTo(Cases cases) {
        cases.add("neither gravity nor a load moves a kinematic body", bench -> {
            bench.ground(PLATFORM);
            Probe load = bench.add(BALL.withMass(1000), 2, 0.6, 0);
            bench.step(60);
            Expect.restsAt(load, 0.5);
        });
        cases.add("it pushes a ball along at its own speed, through scenery", bench -> {
            Probe pusher = bench.add(kinematic(CUBE.shape()), 0, 0, 0);
            bench.add(BLOCK, -0.6, 0.5, 0);
            Probe ball = bench.add(BALL.withMass(100), 1.21, 0, 0);
            pusher.travel(vector(2, 0, 0), 30);
            Expect.near("the ball's velocity", ball.velocity, vector(2, 0, 0), 0.4, "m/s");
            Expect.between("the ball's lead", ball.position.x - pusher.position.x, 0.97, 1.2, "m");
        });
        cases.add("it reaches its target in one step and stops there", bench -> {
            Probe platform = bench.ground(PLATFORM);
            platform.moveTo(vector(0, 1, 0), UPRIGHT);
            bench.step(1);
            Probe ball = bench.add(BALL, 0, 2.6, 0);
            bench.step(60);
            Expect.restsAt(ball, 2.5);
        });
        cases.add("a target is reached in a step of any length", bench -> {
            Probe lift = bench.ground(PLATFORM);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            bench.step(5);
            for (int i = 1; i <= 120; i++) {
                lift.moveTo(vector(0, i / 240.0 - 1, 0), UPRIGHT);
                bench.stepBy(1f / 240);
            }
            Expect.near("the lifted ball's height", ball.position.y, 1, 0.025, "m");
            Expect.near("the lifted ball's speed", ball.velocity.y, 1, 0.1, "m/s");
        });
        cases.add("a teleport gives it no speed", bench -> {
            Probe platform = bench.ground(PLATFORM);
            Probe ball = bench.add(BALL.withSleep(false), 0, 0.5, 0);
            bench.step(10);
            platform.teleport(3, -1, 0);
            bench.step(10);
            Expect.near("the position of the ball on it", ball.position, vector(0, 0.5, 0), 0.025, "m");
        });
        carrying(cases.needing(DYNAMIC_BOXES));
    }

    private static void carrying(Cases cases) {
        cases.add("it carries a box by friction, and the box stops when it does", bench -> {
            Probe platform = bench.ground(PLATFORM);
            Probe cargo = bench.add(CUBE, 0, 0.5, 0);
            platform.travel(X_AXIS, 60);
            Expect.near("the cargo's velocity", cargo.velocity, X_AXIS, 0.03, "m/s");
            Expect.near("the way carried, less the slip at the start", cargo.position.x, 0.9, 0.05, "m");
            bench.step(60);
            Expect.restsAt(cargo, 0.5);
        });
        cases.add("a turntable takes a box round with it", bench -> {
            Probe table = bench.ground(PLATFORM);
            Probe cargo = bench.add(CUBE, 2, 0.5, 0);
            for (int i = 1; i <= 120; i++) {
                table.moveTo(table.position, turned(i / 240.0, UP));
                bench.step(1);
            }
            Expect.near("the angle travelled", Math.atan2(-cargo.position.z, cargo.position.x), 0.48, 0.04, "rad");
            Expect.near("the cargo's spin", cargo.spin.y, 0.25, 0.03, "rad/s");
        });
    }
}
