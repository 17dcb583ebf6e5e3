package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.CUBE;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.kinematic;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;
import static dev.detent.testkit.physics.Touch.Kind.BEGAN;
import static dev.detent.testkit.physics.Touch.Kind.ENDED;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3f;

/** Reports of solid bodies that touch. {@link Recorder} checks their order and form in every case of the kit. */
final class ContactCases {
    private ContactCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(CONTACT_EVENTS);
        beginnings(cases);
        lateWatching(cases);
        wholeBodies(cases);
        endings(cases);
    }

    private static void beginnings(Cases cases) {
        for (String watched : List.of("the ball", "the floor", "both")) {
            cases.add("a landing is reported once, with its point and normal, watching " + watched, bench -> {
                Probe floor = bench.ground(FLOOR);
                Probe ball = bench.add(BALL, 3, 1, -2);
                if (!watched.equals("the floor")) {
                    ball.watch();
                }
                if (!watched.equals("the ball")) {
                    floor.watch();
                }
                bench.step(60);
                bench.expectTouches(ball, floor, BEGAN);
                Touch touch = bench.recorder.between(ball, floor).get(0);
                Expect.between("the time of the landing", touch.step(), 18, 21, "steps");
                Expect.near("the point of contact", touch.point(), vector(3, 0, -2), 0.08, "m");
                Expect.direction("the normal towards the ball", touch.normalTowards(ball), UP);
            });
        }
        cases.add("two dynamic bodies begin and end as they bounce apart", bench -> {
            BodySpec lively = BALL.withRestitution(1);
            Probe still = bench.add(lively, 0, 0, 0).watch();
            Probe thrown = bench.add(lively.withVelocity(vector(0, 0, 3)), 0, 0, -1.52);
            bench.step(30);
            bench.expectTouches(still, thrown, BEGAN, ENDED);
            Touch touch = bench.recorder.between(still, thrown).get(0);
            Expect.direction("the normal towards the struck ball", touch.normalTowards(still), Z_AXIS);
        });
        cases.add("a kinematic body touches dynamic ones only, and unwatched pairs are not reported", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe pusher = bench.add(kinematic(CUBE.shape()), 0, 0.4, 0).watch();
            Probe ball = bench.add(BALL.withDamping(3), 1.2, 0.5, 0);
            pusher.travel(vector(0.5, 0, 0), 30);
            Expect.that(!bench.recorder.between(pusher, ball).isEmpty(), "Expected the push to be reported.");
            bench.expectTouches(pusher, floor);
            bench.expectTouches(ball, floor);
        });
        cases.add("bodies that pass 15 cm apart, or whose masks differ, do not touch", bench -> {
            Probe post = bench.add(BALL.withMotion(Motion.STATIC), 0, 0, 0).watch();
            Probe passer = bench.add(BALL.withVelocity(vector(2, 0, 0)), -1, 0.813, 0.813);
            Probe ghost = bench.add(BALL.withMask(0), 0, -0.5, 0);
            bench.step(60);
            bench.expectTouches(post, passer);
            bench.expectTouches(post, ghost);
        });
        for (int steps : new int[] {10, 300}) {
            cases.add("watching after " + steps + " steps of rest reports the contact in the next step", bench -> {
                Probe floor = bench.ground(FLOOR);
                Probe first = bench.add(BALL, 0, 0.5, 0);
                Probe second = bench.add(BALL, 5, 0.5, 0);
                bench.step(steps);
                first.watch();
                bench.step(1);
                bench.expectTouches(first, floor, BEGAN);
                floor.watch();
                bench.step(1);
                bench.expectTouches(second, floor, BEGAN);
                bench.step(10);
                bench.expectTouches(first, floor, BEGAN);
            });
        }
    }

    private static void lateWatching(Cases cases) {
        cases.needing(SLEEPING).add("watching wakes nothing", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            bench.fallAsleep();
            ball.watch();
            floor.watch();
            bench.step(3, () -> Expect.that(!ball.awake, "Expected the body to sleep on."));
            bench.expectTouches(ball, floor, BEGAN);
        });
        for (BodySpec ground : List.of(fixed(new Shape.Box(20, 0.002f, 20)), fixed(Props.grid(20, 4)))) {
            for (BodySpec spec : List.of(BALL, CUBE, BodySpec.of(Props.boxHull(vector(1, 1, 1), ORIGIN)))) {
                String name = "a late report has the present point, for a " + kind(spec) + " on a " + kind(ground);
                cases.needing(ground.needs()).needing(spec.needs()).add(name, bench -> {
                    bench.earthGravity();
                    Probe floor = bench.add(ground, 0, 0, 0);
                    Probe body = bench.add(spec.withVelocity(vector(6, 0, 0)), -3, 0.5, 1);
                    bench.step(40);
                    body.watch();
                    bench.step(1);
                    bench.expectTouches(body, floor, BEGAN);
                    Touch touch = bench.recorder.between(body, floor).get(0);
                    Vector3f below = vector(body.position.x, 0, body.position.z);
                    Expect.near("the point of contact", touch.point(), below, spec == BALL ? 0.1 : 0.85, "m");
                    Expect.near("its height", touch.point().y(), 0, 0.02, "m");
                    Expect.direction("the normal towards the body", touch.normalTowards(body), UP);
                });
            }
        }
    }

    private static String kind(BodySpec spec) {
        return spec.shape().getClass().getSimpleName().replace("Shape", "").toLowerCase(Locale.ROOT);
    }

    private static void wholeBodies(Cases cases) {
        cases.needing(COMPOUNDS).add("a compound touches as one body, until its last part leaves", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe weight = bench.add(BodySpec.of(Props.dumbbell()), 0, 0.5, 0).watch();
            bench.step(10);
            weight.teleport(vector(0, 0.5 + Math.sin(0.2), 0), turned(0.2, Z_AXIS));
            bench.step(60);
            bench.expectTouches(weight, floor, BEGAN);
            weight.setVelocity(0, 5, 0);
            bench.step(10);
            bench.expectTouches(weight, floor, BEGAN, ENDED);
        });
        cases.needing(MESHES).add("a ball that rolls over many triangles touches the mesh once", bench -> {
            bench.earthGravity();
            Probe terrain = bench.add(fixed(Props.grid(20, 20)), 0, 0, 0);
            Probe ball = bench.add(BALL.withVelocity(vector(3, 0, 1)), -2.2, 0.5, 0.1)
                    .watch();
            bench.step(90);
            bench.expectTouches(ball, terrain, BEGAN);
        });
    }

    private static void endings(Cases cases) {
        resting(cases, "each jump ends the contact and each landing begins it", (bench, floor, ball) -> {
            for (int jump = 0; jump < 2; jump++) {
                ball.setVelocity(0, 2.5, 0);
                bench.step(60);
            }
            bench.expectTouches(ball, floor, BEGAN, ENDED, BEGAN, ENDED, BEGAN);
        });
        resting(cases.needing(SLEEPING), "sleep ends nothing, and waking begins nothing", (bench, floor, ball) -> {
            bench.fallAsleep();
            bench.step(10);
            ball.kick(ORIGIN, ORIGIN);
            bench.step(10);
            bench.expectTouches(ball, floor, BEGAN);
        });
        resting(cases, "teleporting the floor from under a body long at rest ends it", (bench, floor, ball) -> {
            bench.step(300);
            floor.teleport(0, -50, 0);
            bench.step(2);
            bench.expectTouches(ball, floor, BEGAN, ENDED);
        });
        resting(cases, "a new shape ends it only if the two no longer touch", (bench, floor, ball) -> {
            floor.reshape(new Shape.Box(20, 2, 20));
            bench.step(5);
            bench.expectTouches(ball, floor, BEGAN);
            ball.reshape(new Shape.Sphere(0.2f));
            bench.step(2);
            bench.expectTouches(ball, floor, BEGAN, ENDED);
            bench.step(40);
            bench.expectTouches(ball, floor, BEGAN, ENDED, BEGAN);
        });
        resting(
                cases,
                "removal ends it without a report, and the index's next owner starts afresh",
                (bench, floor, ball) -> {
                    bench.remove(ball);
                    Probe heir = bench.add(BALL, 0, 0.5, 0);
                    bench.step(5);
                    bench.expectTouches(ball, floor, BEGAN);
                    bench.expectTouches(heir, floor);
                    heir.watch();
                    bench.step(1);
                    bench.expectTouches(heir, floor, BEGAN);
                });
        resting(cases.needing(IGNORED_PAIRS), "ignoring ends it", (bench, floor, ball) -> {
            bench.setIgnored(ball, floor, true);
            bench.step(2);
            bench.expectTouches(ball, floor, BEGAN, ENDED);
            bench.setIgnored(ball, floor, false);
            bench.step(2);
            bench.expectTouches(ball, floor, BEGAN, ENDED, BEGAN);
        });
    }

    private static void resting(Cases cases, String name, Sequel sequel) {
        cases.add(name, bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.5, 0).watch();
            bench.step(10);
            bench.expectTouches(ball, floor, BEGAN);
            sequel.run(bench, floor, ball);
        });
    }
}
