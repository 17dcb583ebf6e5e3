package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.physics.PhysicsCapability.TRIGGERS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.TRIGGER;
import static dev.detent.testkit.physics.PhysicsFixtures.dumbbell;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;
import static dev.detent.testkit.physics.TouchReport.TouchKind.ENDED;
import static dev.detent.testkit.physics.TouchReport.TouchKind.ENTERED;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.List;

/** Cases for triggers, which report the bodies that overlap them and push nothing. */
final class TriggerCases {
    private TriggerCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(TRIGGERS);
        for (SampleShape sample : SampleShape.solids()) {
            BodySpec spec = sample.asStatic().withTrigger(true);
            cases.needing(spec).add("a ball passes through a " + sample.name() + " unhindered", world -> {
                TestBody zone = world.add(spec, 0, 0, 0);
                TestBody ball = world.add(BALL.withVelocity(vector(0, -3, 0)), 0, 1.525, 0);
                world.step(60);
                world.expectTouches(zone, ball, ENTERED, ENDED);
                List<TouchReport> touches = world.reports.between(zone, ball);
                Expect.between("the time of entering", touches.get(0).step(), 10, 12, "steps");
                Expect.between("the time of leaving", touches.get(1).step(), 51, 53, "steps");
                Expect.velocities(ball, vector(0, -3, 0), ORIGIN);
            });
        }
        addVisitorCases(cases);
        addEndCases(cases);
    }

    private static void addVisitorCases(PhysicsCaseList cases) {
        cases.add("a kinematic body enters and leaves", world -> {
            TestBody zone = world.add(TRIGGER, 0, 0, 0);
            TestBody walker = world.add(kinematicBody(BALL.shape()), -2, 0, 0);
            walker.moveSteadily(vector(4, 0, 0), 30);
            world.step(120);
            world.expectTouches(zone, walker, ENTERED);
            walker.moveSteadily(vector(4, 0, 0), 30);
            world.expectTouches(zone, walker, ENTERED, ENDED);
        });
        cases.add("scenery, other triggers and bodies outside the masks go unnoticed", world -> {
            TestBody zone = world.add(TRIGGER.withLayer(1).withMask(~4), 0, 0, 0);
            List<TestBody> unnoticed = List.of(
                    world.add(BLOCK, 0, 0, 0),
                    world.add(TRIGGER.withMotion(Motion.KINEMATIC).withMask(2), 0, 0, 0),
                    world.add(BALL.withLayer(2).withMask(2), 0, 0, 0),
                    world.add(BALL.withMask(0), 0, 0, 0));
            TestBody noticed = world.add(BALL.withMask(2), 0, 0, 0);
            world.step(5);
            unnoticed.forEach(body -> world.expectTouches(zone, body));
            world.expectTouches(zone, noticed, ENTERED);
        });
        cases.add("a trigger that is added round, or moves over, a body long at rest notices it", world -> {
            world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            TestBody rover = world.add(TRIGGER.withMotion(Motion.KINEMATIC), -2, 1, 0);
            world.step(300);
            TestBody zone = world.add(TRIGGER, 0, 1, 0);
            rover.moveSteadily(vector(4, 0, 0), 60);
            world.expectTouches(zone, ball, ENTERED);
            world.expectTouches(rover, ball, ENTERED, ENDED);
            Expect.near("the ball's position", ball.position, vector(0, 0.5, 0), 0.025, "m");
        });
        cases.add("a dynamic trigger falls through scenery, and notices a kinematic body on its way", world -> {
            world.addFloor(FLOOR);
            TestBody marker = world.add(kinematicBody(BALL.shape()), 0, -1, 0);
            TestBody zone = world.add(BALL.withTrigger(true), 0, 0.6, 0);
            world.step(60);
            Expect.hasFallen(zone);
            world.expectTouches(zone, marker, ENTERED, ENDED);
        });
        cases.needing(COMPOUNDS).add("a compound is inside from its first part to its last", world -> {
            TestBody zone = world.add(TRIGGER, 0, 0, 0);
            TestBody weight = world.add(BodySpec.of(dumbbell()).withVelocity(vector(6, 0, 0)), -3, 0, 0);
            world.step(50);
            world.expectTouches(zone, weight, ENTERED);
            world.step(10);
            world.expectTouches(zone, weight, ENTERED, ENDED);
        });
    }

    private static void addEndCases(PhysicsCaseList cases) {
        addInside(cases.needing(SLEEPING), "sleep ends nothing, and waking begins nothing", (world, zone, ball) -> {
            world.stepUntilAsleep();
            world.step(10);
            ball.applyImpulse(ORIGIN, ORIGIN);
            world.step(10);
            world.expectTouches(zone, ball, ENTERED);
        });
        addInside(cases, "teleporting either body ends or begins it, however long they rested", (world, zone, ball) -> {
            world.step(300);
            zone.teleport(10, 1, 0);
            world.step(2);
            world.expectTouches(zone, ball, ENTERED, ENDED);
            ball.teleport(10, 0.5, 0);
            world.step(2);
            world.expectTouches(zone, ball, ENTERED, ENDED, ENTERED);
        });
        addInside(cases, "a new shape ends it only if the two no longer overlap", (world, zone, ball) -> {
            zone.setShape(new Shape.Sphere(2));
            world.step(5);
            world.expectTouches(zone, ball, ENTERED);
            zone.setShape(new Shape.Sphere(0.1f));
            world.step(2);
            world.expectTouches(zone, ball, ENTERED, ENDED);
        });
        String removal = "removal ends it without a report, and the index's next owner starts afresh";
        addInside(cases, removal, (world, zone, ball) -> {
            world.remove(ball);
            TestBody successor = world.add(BALL, 0, 0.5, 0);
            world.step(2);
            world.remove(zone);
            world.step(2);
            world.expectTouches(zone, ball, ENTERED);
            world.expectTouches(zone, successor, ENTERED);
        });
        addInside(cases.needing(IGNORED_PAIRS), "ignoring ends it", (world, zone, ball) -> {
            world.setIgnored(ball, zone, true);
            world.step(2);
            world.expectTouches(zone, ball, ENTERED, ENDED);
        });
    }

    private static void addInside(PhysicsCaseList cases, String name, TouchScenario scenario) {
        cases.add(name, world -> {
            world.addFloor(FLOOR);
            TestBody zone = world.add(TRIGGER, 0, 1.4, 0);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            world.step(2);
            world.expectTouches(zone, ball, ENTERED);
            scenario.run(world, zone, ball);
        });
    }
}
