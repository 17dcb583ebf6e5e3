package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.SLIDER_MOTORS;
import static dev.detent.physics.PhysicsCapability.SPRINGS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;

/** Cases for the motor of a slider, each with a body of 2 kg. */
final class SliderMotorCases {
    private static final JointSpec SLIDER = JointSpec.of(JointSpec.Kind.SLIDER);
    private static final BodySpec LOAD = BALL.withMass(2);

    private SliderMotorCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(JOINTS, SLIDER_MOTORS);
        for (float speed : new float[] {1.5f, -0.02f, 0}) {
            cases.add("a motor lifts or lowers a load at " + speed + " m/s", world -> {
                world.setEarthGravity();
                TestBody load = world.add(LOAD, 30, 0, 0);
                world.join(SLIDER.withMotor(speed, 1000), load, null, vector(30, 0, 0), UP);
                world.step(30);
                float before = load.position.y;
                world.step(120);
                Expect.near(
                        "the travel in 2 s", load.position.y - before, 2 * speed, 0.02 * Math.abs(speed) + 0.002, "m");
            });
        }
        cases.add("a motor accelerates at its force over the mass, and pushes the other body back", world -> {
            TestBody load = world.add(LOAD, 2, 0, 0);
            TestBody base = world.add(LOAD.withMass(6), 0, 0, 0);
            world.join(SLIDER.withMotor(100, 6), load, base, vector(1, 0, 0), X_AXIS);
            world.step(60);
            Expect.near("the load's velocity after 1 s", load.velocity, vector(3, 0, 0), 0.06, "m/s");
            Expect.near("the other body's velocity", base.velocity, vector(-1, 0, 0), 0.02, "m/s");
        });
        cases.add("a motor can be started, stops at a limit, and can be turned off", world -> {
            world.setEarthGravity();
            TestBody load = world.add(LOAD, 0, 0, 0);
            JointId joint = world.join(SLIDER.withLimits(0, 1), load, null, ORIGIN, UP);
            world.step(60);
            world.simulation.setMotor(joint, 2, 500);
            world.step(60);
            Expect.near("the offset at the upper limit", load.position.y, 1, 0.01, "m");
            world.simulation.setMotor(joint, 2, 0);
            world.step(60);
            Expect.near("the offset without the motor", load.position.y, 0, 0.01, "m");
        });
        cases.needing(SPRINGS).add("a motor stretches a spring up to the motor's force", world -> {
            TestBody load = world.add(LOAD, 0, 0, 0);
            world.join(SLIDER.withSpring(50, 20).withMotor(2, 25), load, null, ORIGIN, X_AXIS);
            world.step(180);
            Expect.withinPercent("the offset", load.position.x, 0.5, 3, "m");
        });
    }
}
