package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.boxHull;
import static dev.detent.testkit.physics.PhysicsFixtures.dumbbell;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;
import static dev.detent.testkit.physics.TouchReport.TouchKind.BEGAN;
import static dev.detent.testkit.physics.TouchReport.TouchKind.ENDED;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Vector3f;

/** Cases for the begins and ends of contacts. {@link StepReportChecker} checks their order and form in every case. */
final class ContactCases {
    private ContactCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(CONTACT_EVENTS);
        addBeginCases(cases);
        addLateWatchCases(cases);
        addWholeBodyCases(cases);
        addEndCases(cases);
    }

    private static void addBeginCases(PhysicsCaseList cases) {
        for (String watched : List.of("the ball", "the floor", "both")) {
            cases.add("a landing is reported once, with its point and normal, watching " + watched, world -> {
                TestBody floor = world.addFloor(FLOOR);
                TestBody ball = world.add(BALL, 3, 1, -2);
                if (!watched.equals("the floor")) {
                    ball.watch();
                }
                if (!watched.equals("the ball")) {
                    floor.watch();
                }
                world.step(60);
                world.expectTouches(ball, floor, BEGAN);
                TouchReport touch = world.reports.between(ball, floor).get(0);
                Expect.between("the time of the landing", touch.step(), 18, 21, "steps");
                Expect.near("the point of contact", touch.point(), vector(3, 0, -2), 0.08, "m");
                Expect.direction("the normal towards the ball", touch.normalTowards(ball), UP);
            });
        }
        cases.add("two dynamic bodies begin and end as they bounce apart", world -> {
            BodySpec lively = BALL.withRestitution(1);
            TestBody still = world.add(lively, 0, 0, 0).watch();
            TestBody thrown = world.add(lively.withVelocity(vector(0, 0, 3)), 0, 0, -1.52);
            world.step(30);
            world.expectTouches(still, thrown, BEGAN, ENDED);
            TouchReport touch = world.reports.between(still, thrown).get(0);
            Expect.direction("the normal towards the struck ball", touch.normalTowards(still), Z_AXIS);
        });
        cases.add("a kinematic body touches dynamic ones only, and unwatched pairs are not reported", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody pusher = world.add(kinematicBody(CUBE.shape()), 0, 0.4, 0).watch();
            TestBody ball = world.add(BALL.withDamping(3), 1.2, 0.5, 0);
            pusher.moveSteadily(vector(0.5, 0, 0), 30);
            Expect.that(!world.reports.between(pusher, ball).isEmpty(), "Expected the push to be reported.");
            world.expectTouches(pusher, floor);
            world.expectTouches(ball, floor);
        });
        cases.add("bodies that pass 15 cm apart, or whose masks differ, do not touch", world -> {
            TestBody post = world.add(BALL.withMotion(Motion.STATIC), 0, 0, 0).watch();
            TestBody passer = world.add(BALL.withVelocity(vector(2, 0, 0)), -1, 0.813, 0.813);
            TestBody ghost = world.add(BALL.withMask(0), 0, -0.5, 0);
            world.step(60);
            world.expectTouches(post, passer);
            world.expectTouches(post, ghost);
        });
        for (int steps : new int[] {10, 300}) {
            cases.add("watching after " + steps + " steps of rest reports the contact in the next step", world -> {
                TestBody floor = world.addFloor(FLOOR);
                TestBody first = world.add(BALL, 0, 0.5, 0);
                TestBody second = world.add(BALL, 5, 0.5, 0);
                world.step(steps);
                first.watch();
                world.step(1);
                world.expectTouches(first, floor, BEGAN);
                floor.watch();
                world.step(1);
                world.expectTouches(second, floor, BEGAN);
                world.step(10);
                world.expectTouches(first, floor, BEGAN);
            });
        }
    }

    private static void addLateWatchCases(PhysicsCaseList cases) {
        cases.needing(SLEEPING).add("watching wakes nothing", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            world.stepUntilAsleep();
            ball.watch();
            floor.watch();
            world.step(3, () -> Expect.that(!ball.awake, "Expected the body to sleep on."));
            world.expectTouches(ball, floor, BEGAN);
        });
        for (BodySpec ground : List.of(staticBody(new Shape.Box(20, 0.002f, 20)), staticBody(gridMesh(20, 4)))) {
            for (BodySpec spec : List.of(BALL, CUBE, BodySpec.of(boxHull(vector(1, 1, 1), ORIGIN)))) {
                String name = "a late report has the present point, for a " + TestBody.shapeName(spec) + " on a "
                        + TestBody.shapeName(ground);
                cases.needing(ground, spec).add(name, world -> {
                    world.setEarthGravity();
                    TestBody floor = world.add(ground, 0, 0, 0);
                    TestBody body = world.add(spec.withVelocity(vector(6, 0, 0)), -3, 0.5, 1);
                    world.step(40);
                    body.watch();
                    world.step(1);
                    world.expectTouches(body, floor, BEGAN);
                    TouchReport touch = world.reports.between(body, floor).get(0);
                    Vector3f below = vector(body.position.x, 0, body.position.z);
                    Expect.near("the point of contact", touch.point(), below, spec == BALL ? 0.1 : 0.85, "m");
                    Expect.near("its height", touch.point().y(), 0, 0.02, "m");
                    Expect.direction("the normal towards the body", touch.normalTowards(body), UP);
                });
            }
        }
    }

    private static void addWholeBodyCases(PhysicsCaseList cases) {
        cases.needing(COMPOUNDS).add("a compound touches as one body, until its last part leaves", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody weight = world.add(BodySpec.of(dumbbell()), 0, 0.5, 0).watch();
            world.step(10);
            weight.teleport(vector(0, 0.5 + Math.sin(0.2), 0), rotation(0.2, Z_AXIS));
            world.step(60);
            world.expectTouches(weight, floor, BEGAN);
            weight.setVelocity(0, 5, 0);
            world.step(10);
            world.expectTouches(weight, floor, BEGAN, ENDED);
        });
        cases.needing(MESHES).add("a ball that rolls over many triangles touches the mesh once", world -> {
            world.setEarthGravity();
            TestBody terrain = world.add(staticBody(gridMesh(20, 20)), 0, 0, 0);
            TestBody ball = world.add(BALL.withVelocity(vector(3, 0, 1)), -2.2, 0.5, 0.1)
                    .watch();
            world.step(90);
            world.expectTouches(ball, terrain, BEGAN);
        });
    }

    private static void addEndCases(PhysicsCaseList cases) {
        addOnFloor(cases, "each jump ends the contact and each landing begins it", (world, floor, ball) -> {
            for (int jump = 0; jump < 2; jump++) {
                ball.setVelocity(0, 2.5, 0);
                world.step(60);
            }
            world.expectTouches(ball, floor, BEGAN, ENDED, BEGAN, ENDED, BEGAN);
        });
        addOnFloor(cases.needing(SLEEPING), "sleep ends nothing, and waking begins nothing", (world, floor, ball) -> {
            world.stepUntilAsleep();
            world.step(10);
            ball.applyImpulse(ORIGIN, ORIGIN);
            world.step(10);
            world.expectTouches(ball, floor, BEGAN);
        });
        addOnFloor(cases, "teleporting the floor from under a body long at rest ends it", (world, floor, ball) -> {
            world.step(300);
            floor.teleport(0, -50, 0);
            world.step(2);
            world.expectTouches(ball, floor, BEGAN, ENDED);
        });
        addOnFloor(cases, "a new shape ends it only if the two no longer touch", (world, floor, ball) -> {
            floor.setShape(new Shape.Box(20, 2, 20));
            world.step(5);
            world.expectTouches(ball, floor, BEGAN);
            ball.setShape(new Shape.Sphere(0.2f));
            world.step(2);
            world.expectTouches(ball, floor, BEGAN, ENDED);
            world.step(40);
            world.expectTouches(ball, floor, BEGAN, ENDED, BEGAN);
        });
        String removal = "removal ends it without a report, and the index's next owner starts afresh";
        addOnFloor(cases, removal, (world, floor, ball) -> {
            world.remove(ball);
            TestBody successor = world.add(BALL, 0, 0.5, 0);
            world.step(5);
            world.expectTouches(ball, floor, BEGAN);
            world.expectTouches(successor, floor);
            successor.watch();
            world.step(1);
            world.expectTouches(successor, floor, BEGAN);
        });
        addOnFloor(cases.needing(IGNORED_PAIRS), "ignoring ends it", (world, floor, ball) -> {
            world.setIgnored(ball, floor, true);
            world.step(2);
            world.expectTouches(ball, floor, BEGAN, ENDED);
            world.setIgnored(ball, floor, false);
            world.step(2);
            world.expectTouches(ball, floor, BEGAN, ENDED, BEGAN);
        });
    }

    private static void addOnFloor(PhysicsCaseList cases, String name, TouchScenario scenario) {
        cases.add(name, world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.5, 0).watch();
            world.step(10);
            world.expectTouches(ball, floor, BEGAN);
            scenario.run(world, floor, ball);
        });
    }
}
