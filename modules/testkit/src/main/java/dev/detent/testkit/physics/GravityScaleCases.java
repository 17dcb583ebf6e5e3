package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.GRAVITY_SCALE;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;

/** Cases for bodies that feel more or less gravity than others. */
final class GravityScaleCases {
    private GravityScaleCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(GRAVITY_SCALE);
        for (float scale : new float[] {0, 0.25f, 3, -1}) {
            cases.add("a body with the scale " + scale + " falls that many times as far", world -> {
                TestBody scaled = world.add(BALL.withMass(7).withGravityScale(scale), 0, 0, 0);
                TestBody plain = world.add(BALL, 3, 0, 0);
                world.setEarthGravity();
                world.step(60);
                Expect.near("the scaled fall in 1 s", -scaled.position.y, scale * 4.98675, 0.003, "m");
                Expect.near("the plain fall in 1 s", -plain.position.y, 4.98675, 0.001, "m");
            });
        }
        cases.needing(DYNAMIC_BOXES).add("friction follows the scaled weight", world -> {
            world.addFloor(FLOOR);
            TestBody box = world.add(
                    BodySpec.of(new Shape.Box(1, 0.2f, 1))
                            .withGravityScale(0.5f)
                            .withVelocity(vector(5, 0, 0)),
                    0,
                    0.1,
                    0);
            world.step(150);
            Expect.withinPercent("the slide from 5 m/s", box.position.x, 25 / (0.5 * GRAVITY), 3, "m");
        });
        cases.needing(SLEEPING).add("a scaled body sleeps, and follows a new gravity", world -> {
            world.addFloor(FLOOR);
            TestBody ball = world.add(BALL.withGravityScale(2), 0, 0.6, 0);
            world.stepUntilAsleep();
            world.setGravity(vector(0, 3, 0));
            world.step(60);
            Expect.near("the velocity after 1 s", ball.velocity, vector(0, 6, 0), 0.11, "m/s");
        });
    }
}
