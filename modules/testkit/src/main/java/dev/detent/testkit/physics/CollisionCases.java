package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CAPSULES;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.boxHull;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Vector3f;

/** Cases for resting, stacking, bouncing and the exchange of momentum. */
final class CollisionCases {
    private CollisionCases() {}

    static void addTo(PhysicsCaseList cases) {
        addRestingCases(cases);
        addBounceCases(cases, 0.5f, 15);
        addBounceCases(cases, 0.8f, 8);
        addMomentumCases(cases);
        for (SampleShape moving : SampleShape.solids()) {
            for (SampleShape target : SampleShape.solids()) {
                addBlockingCase(cases, moving, target);
            }
        }
    }

    private static void addRestingCases(PhysicsCaseList cases) {
        for (SampleShape sample : SampleShape.solids()) {
            cases.needing(sample.asDynamic()).add("a " + sample.name() + " rests on a floor", world -> {
                world.addFloor(FLOOR);
                TestBody body = world.add(sample.asDynamic().withSleep(false), 3, 0.6, -2);
                world.step(60);
                Expect.restsAt(body, 0.5);
                Expect.rotation("the rotation", body.rotation, UPRIGHT, 0.05);
            });
        }
        cases.needing(CAPSULES).add("a capsule lies on its side", world -> {
            world.addFloor(FLOOR);
            TestBody capsule = world.add(BodySpec.of(new Shape.Capsule(0.3f, 2)), UP, rotation(1.2, Z_AXIS));
            capsule.setSpin(0, 0, 0.1);
            world.step(150);
            Expect.restsAt(capsule, 0.3);
        });
        cases.needing(CAPSULES).add("a capsule without a shaft is a ball", world -> {
            world.addFloor(FLOOR);
            TestBody capsule = world.add(BodySpec.of(new Shape.Capsule(0.5f, 1)), 0, 0.7, 0);
            world.step(60);
            Expect.restsAt(capsule, 0.5);
        });
        for (Shape shape : List.of(CUBE.shape(), boxHull(vector(1, 1, 1), ORIGIN))) {
            String name = shape instanceof HullShape ? "hull" : "box";
            PhysicsCaseList shaped = cases.needing(BodySpec.of(shape));
            shaped.add("a " + name + " that lands on a corner settles on a face", world -> {
                world.addFloor(FLOOR);
                TestBody body = world.add(
                        BodySpec.of(shape), UP, rotation(0.4, vector(1, 0, 2).normalize()));
                world.step(150);
                Expect.restsAt(body, 0.5);
            });
            int count = shape instanceof HullShape ? 3 : 10;
            shaped.add(
                    "a stack of " + count + " stands, each a " + name,
                    world -> expectStackToStand(world, shape, count));
        }
        cases.add("a ball that starts inside a floor comes out on top", world -> {
            world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.3, 0);
            world.step(180);
            Expect.restsAt(ball, 0.5);
        });
    }

    private static void expectStackToStand(PhysicsTestWorld world, Shape shape, int count) {
        TestBody top = world.addFloor(FLOOR);
        for (int i = 0; i < count; i++) {
            top = world.add(BodySpec.of(shape), 0, i + 0.5, 0);
        }
        world.step(600);
        Expect.near("the top's height after 10 s", top.position.y, count - 0.5, 0.08, "m");
        Expect.near("the top's drift after 10 s", Math.hypot(top.position.x, top.position.z), 0, 0.35, "m");
    }

    private static void addBounceCases(PhysicsCaseList cases, float restitution, int percent) {
        for (int height : new int[] {2, 3, 5, 10}) {
            cases.add("a bounce from " + height + " m at a mean restitution of " + restitution, world -> {
                world.addFloor(FLOOR.withRestitution(restitution - 0.2f));
                TestBody ball = world.add(BALL.withRestitution(restitution + 0.2f), 0, height + 0.5, 0);
                double apex = 0;
                for (int step = 0; step < 180; step++) {
                    world.step(1);
                    apex = ball.velocity.y > 0 ? Math.max(apex, ball.position.y - 0.5) : apex;
                }
                Expect.withinPercent(
                        "the height of the bounce", apex, restitution * restitution * height, percent, "m");
            });
        }
        cases.add("bouncing at a restitution of " + restitution + " dies away", world -> {
            world.addFloor(FLOOR.withRestitution(restitution));
            TestBody ball = world.add(BALL.withRestitution(restitution), 0, 1.5, 0);
            world.step(420);
            Expect.restsAt(ball, 0.5);
        });
    }

    private static void addMomentumCases(PhysicsCaseList cases) {
        for (int restitution = 0; restitution <= 1; restitution++) {
            BodySpec spec = BALL.withRestitution(restitution);
            cases.add("a collision at a restitution of " + restitution + " keeps momentum", world -> {
                TestBody heavy = world.add(spec.withMass(3).withVelocity(vector(4, 0, 0)), -2.03, 0, 0);
                TestBody light = world.add(spec, 0, 0, 0);
                world.step(60);
                Expect.near("the momentum", 3 * heavy.velocity.x + light.velocity.x, 12, 0.01, "kg m/s");
                double parting = light.velocity.x - heavy.velocity.x;
                Expect.near("the speed of parting", parting, 4 * spec.restitution(), 0.4, "m/s");
            });
        }
        cases.add("a glancing collision keeps momentum, and pushes along the line of centres", world -> {
            BodySpec smooth = BALL.withFriction(0).withRestitution(1);
            TestBody cue = world.add(smooth.withVelocity(vector(3, 0, 0)), -2, 0, 0);
            TestBody struck = world.add(smooth, 0, 0, 0.5);
            world.step(60);
            Expect.near(
                    "the momentum", new Vector3f(cue.velocity).add(struck.velocity), vector(3, 0, 0), 0.01, "kg m/s");
            double heading = Math.atan2(struck.velocity.z, struck.velocity.x);
            Expect.near("the struck ball's heading", heading, Math.PI / 6, 0.06, "rad");
        });
    }

    private static void addBlockingCase(PhysicsCaseList cases, SampleShape moving, SampleShape target) {
        PhysicsCaseList both = cases.needing(moving.asDynamic(), target.asStatic());
        both.add("a " + moving.name() + " is stopped by a static " + target.name(), world -> {
            world.add(target.asStatic(), 0, 0, 0);
            TestBody body = world.add(moving.asDynamic().withVelocity(vector(0, -1, 0)), 0, 1.205, 0);
            world.step(24);
            Expect.between("the height at which it stops", body.position.y, 0.97, 1.04, "m");
        });
    }
}
