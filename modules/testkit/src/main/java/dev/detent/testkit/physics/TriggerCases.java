package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.physics.PhysicsCapability.TRIGGERS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.ZONE;
import static dev.detent.testkit.physics.Props.kinematic;
import static dev.detent.testkit.physics.Props.vector;
import static dev.detent.testkit.physics.Touch.Kind.ENDED;
import static dev.detent.testkit.physics.Touch.Kind.ENTERED;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.List;

/** Bodies that only notice others. */
final class TriggerCases {
    private TriggerCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(TRIGGERS);
        for (Specimen specimen : Specimen.solids()) {
            BodySpec spec = specimen.still().withTrigger(true);
            cases.needing(spec.needs()).add("a ball passes through a " + specimen.name() + " unhindered", bench -> {
                Probe zone = bench.add(spec, 0, 0, 0);
                Probe ball = bench.add(BALL.withVelocity(vector(0, -3, 0)), 0, 1.525, 0);
                bench.step(60);
                bench.expectTouches(zone, ball, ENTERED, ENDED);
                List<Touch> touches = bench.recorder.between(zone, ball);
                Expect.between("the time of entering", touches.get(0).step(), 10, 12, "steps");
                Expect.between("the time of leaving", touches.get(1).step(), 51, 53, "steps");
                MotionCases.expectVelocities(ball, vector(0, -3, 0), ORIGIN);
            });
        }
        visitors(cases);
        endings(cases);
    }

    private static void visitors(Cases cases) {
        cases.add("a kinematic body enters and leaves", bench -> {
            Probe zone = bench.add(ZONE, 0, 0, 0);
            Probe walker = bench.add(kinematic(BALL.shape()), -2, 0, 0);
            walker.travel(vector(4, 0, 0), 30);
            bench.step(120);
            bench.expectTouches(zone, walker, ENTERED);
            walker.travel(vector(4, 0, 0), 30);
            bench.expectTouches(zone, walker, ENTERED, ENDED);
        });
        cases.add("scenery, other triggers and bodies outside the masks go unnoticed", bench -> {
            Probe zone = bench.add(ZONE.withLayer(1).withMask(~4), 0, 0, 0);
            List<Probe> unnoticed = List.of(
                    bench.add(BLOCK, 0, 0, 0),
                    bench.add(ZONE.withMotion(Motion.KINEMATIC).withMask(2), 0, 0, 0),
                    bench.add(BALL.withLayer(2).withMask(2), 0, 0, 0),
                    bench.add(BALL.withMask(0), 0, 0, 0));
            Probe noticed = bench.add(BALL.withMask(2), 0, 0, 0);
            bench.step(5);
            unnoticed.forEach(body -> bench.expectTouches(zone, body));
            bench.expectTouches(zone, noticed, ENTERED);
        });
        cases.add("a trigger that is added round, or moves over, a body long at rest notices it", bench -> {
            bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            Probe rover = bench.add(ZONE.withMotion(Motion.KINEMATIC), -2, 1, 0);
            bench.step(300);
            Probe zone = bench.add(ZONE, 0, 1, 0);
            rover.travel(vector(4, 0, 0), 60);
            bench.expectTouches(zone, ball, ENTERED);
            bench.expectTouches(rover, ball, ENTERED, ENDED);
            Expect.near("the ball's position", ball.position, vector(0, 0.5, 0), 0.025, "m");
        });
        cases.add("a dynamic trigger falls through scenery, and notices a kinematic body on its way", bench -> {
            bench.ground(FLOOR);
            Probe marker = bench.add(kinematic(BALL.shape()), 0, -1, 0);
            Probe zone = bench.add(BALL.withTrigger(true), 0, 0.6, 0);
            bench.step(60);
            FilterCases.expectFallen(zone);
            bench.expectTouches(zone, marker, ENTERED, ENDED);
        });
        cases.needing(COMPOUNDS).add("a compound is inside from its first part to its last", bench -> {
            Probe zone = bench.add(ZONE, 0, 0, 0);
            Probe weight = bench.add(BodySpec.of(Props.dumbbell()).withVelocity(vector(6, 0, 0)), -3, 0, 0);
            bench.step(50);
            bench.expectTouches(zone, weight, ENTERED);
            bench.step(10);
            bench.expectTouches(zone, weight, ENTERED, ENDED);
        });
    }

    private static void endings(Cases cases) {
        inside(cases.needing(SLEEPING), "sleep ends nothing, and waking begins nothing", (bench, zone, ball) -> {
            bench.fallAsleep();
            bench.step(10);
            ball.kick(ORIGIN, ORIGIN);
            bench.step(10);
            bench.expectTouches(zone, ball, ENTERED);
        });
        inside(cases, "teleporting either body ends or begins it, however long they rested", (bench, zone, ball) -> {
            bench.step(300);
            zone.teleport(10, 1, 0);
            bench.step(2);
            bench.expectTouches(zone, ball, ENTERED, ENDED);
            ball.teleport(10, 0.5, 0);
            bench.step(2);
            bench.expectTouches(zone, ball, ENTERED, ENDED, ENTERED);
        });
        inside(cases, "a new shape ends it only if the two no longer overlap", (bench, zone, ball) -> {
            zone.reshape(new Shape.Sphere(2));
            bench.step(5);
            bench.expectTouches(zone, ball, ENTERED);
            zone.reshape(new Shape.Sphere(0.1f));
            bench.step(2);
            bench.expectTouches(zone, ball, ENTERED, ENDED);
        });
        inside(
                cases,
                "removal ends it without a report, and the index's next owner starts afresh",
                (bench, zone, ball) -> {
                    bench.remove(ball);
                    Probe heir = bench.add(BALL, 0, 0.5, 0);
                    bench.step(2);
                    bench.remove(zone);
                    bench.step(2);
                    bench.expectTouches(zone, ball, ENTERED);
                    bench.expectTouches(zone, heir, ENTERED);
                });
        inside(cases.needing(IGNORED_PAIRS), "ignoring ends it", (bench, zone, ball) -> {
            bench.setIgnored(ball, zone, true);
            bench.step(2);
            bench.expectTouches(zone, ball, ENTERED, ENDED);
        });
    }

    private static void inside(Cases cases, String name, Sequel sequel) {
        cases.add(name, bench -> {
            bench.ground(FLOOR);
            Probe zone = bench.add(ZONE, 0, 1.4, 0);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            bench.step(2);
            bench.expectTouches(zone, ball, ENTERED);
            sequel.run(bench, zone, ball);
        });
    }
}
