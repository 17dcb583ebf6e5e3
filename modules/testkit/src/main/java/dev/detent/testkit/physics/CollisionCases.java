package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CAPSULES;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.CUBE;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.HullShape;
import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Vector3f;

/** Resting, stacking, bouncing and trading momentum. */
final class CollisionCases {
    private CollisionCases() {}

    static void addTo(Cases cases) {
        resting(cases);
        bouncing(cases, 0.5f, 15);
        bouncing(cases, 0.8f, 8);
        momentum(cases);
        for (Specimen moving : Specimen.solids()) {
            for (Specimen target : Specimen.solids()) {
                blocking(cases, moving, target);
            }
        }
    }

    private static void resting(Cases cases) {
        for (Specimen specimen : Specimen.solids()) {
            cases.needing(specimen.dynamic().needs()).add("a " + specimen.name() + " rests on a floor", bench -> {
                bench.ground(FLOOR);
                Probe body = bench.add(specimen.dynamic().withSleep(false), 3, 0.6, -2);
                bench.step(60);
                Expect.restsAt(body, 0.5);
                Expect.rotation("the rotation", body.rotation, UPRIGHT, 0.05);
            });
        }
        cases.needing(CAPSULES).add("a capsule lies on its side", bench -> {
            bench.ground(FLOOR);
            Probe capsule = bench.add(BodySpec.of(new Shape.Capsule(0.3f, 2)), UP, turned(1.2, Z_AXIS));
            capsule.setSpin(0, 0, 0.1);
            bench.step(150);
            Expect.restsAt(capsule, 0.3);
        });
        cases.needing(CAPSULES).add("a capsule without a shaft is a ball", bench -> {
            bench.ground(FLOOR);
            Probe capsule = bench.add(BodySpec.of(new Shape.Capsule(0.5f, 1)), 0, 0.7, 0);
            bench.step(60);
            Expect.restsAt(capsule, 0.5);
        });
        for (Shape shape : List.of(CUBE.shape(), Props.boxHull(vector(1, 1, 1), ORIGIN))) {
            String name = shape instanceof HullShape ? "hull" : "box";
            Cases shaped = cases.needing(BodySpec.of(shape).needs());
            shaped.add("a " + name + " that lands on a corner settles on a face", bench -> {
                bench.ground(FLOOR);
                Probe body = bench.add(
                        BodySpec.of(shape), UP, turned(0.4, vector(1, 0, 2).normalize()));
                bench.step(150);
                Expect.restsAt(body, 0.5);
            });
            int count = shape instanceof HullShape ? 3 : 10;
            shaped.add("a stack of " + count + " stands, each a " + name, bench -> stack(bench, shape, count));
        }
        cases.add("a ball that starts inside a floor comes out on top", bench -> {
            bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.3, 0);
            bench.step(180);
            Expect.restsAt(ball, 0.5);
        });
    }

    private static void stack(Bench bench, Shape shape, int count) {
        Probe top = bench.ground(FLOOR);
        for (int i = 0; i < count; i++) {
            top = bench.add(BodySpec.of(shape), 0, i + 0.5, 0);
        }
        bench.step(600);
        Expect.near("the top's height after 10 s", top.position.y, count - 0.5, 0.08, "m");
        Expect.near("the top's drift after 10 s", Math.hypot(top.position.x, top.position.z), 0, 0.35, "m");
    }

    private static void bouncing(Cases cases, float restitution, int percent) {
        for (int height : new int[] {2, 3, 5, 10}) {
            cases.add("a bounce from " + height + " m at a mean restitution of " + restitution, bench -> {
                bench.ground(FLOOR.withRestitution(restitution - 0.2f));
                Probe ball = bench.add(BALL.withRestitution(restitution + 0.2f), 0, height + 0.5, 0);
                double apex = 0;
                for (int step = 0; step < 180; step++) {
                    bench.step(1);
                    apex = ball.velocity.y > 0 ? Math.max(apex, ball.position.y - 0.5) : apex;
                }
                Expect.withinPercent(
                        "the height of the bounce", apex, restitution * restitution * height, percent, "m");
            });
        }
        cases.add("bouncing at a restitution of " + restitution + " dies away", bench -> {
            bench.ground(FLOOR.withRestitution(restitution));
            Probe ball = bench.add(BALL.withRestitution(restitution), 0, 1.5, 0);
            bench.step(420);
            Expect.restsAt(ball, 0.5);
        });
    }

    private static void momentum(Cases cases) {
        for (int restitution = 0; restitution <= 1; restitution++) {
            BodySpec spec = BALL.withRestitution(restitution);
            cases.add("a collision at a restitution of " + restitution + " keeps momentum", bench -> {
                Probe heavy = bench.add(spec.withMass(3).withVelocity(vector(4, 0, 0)), -2.03, 0, 0);
                Probe light = bench.add(spec, 0, 0, 0);
                bench.step(60);
                Expect.near("the momentum", 3 * heavy.velocity.x + light.velocity.x, 12, 0.01, "kg m/s");
                Expect.near(
                        "the speed of parting",
                        light.velocity.x - heavy.velocity.x,
                        4 * spec.restitution(),
                        0.4,
                        "m/s");
            });
        }
        cases.add("a glancing collision keeps momentum, and pushes along the line of centres", bench -> {
            BodySpec smooth = BALL.withFriction(0).withRestitution(1);
            Probe cue = bench.add(smooth.withVelocity(vector(3, 0, 0)), -2, 0, 0);
            Probe struck = bench.add(smooth, 0, 0, 0.5);
            bench.step(60);
            Expect.near(
                    "the momentum", new Vector3f(cue.velocity).add(struck.velocity), vector(3, 0, 0), 0.01, "kg m/s");
            Expect.near(
                    "the struck ball's heading",
                    Math.atan2(struck.velocity.z, struck.velocity.x),
                    Math.PI / 6,
                    0.06,
                    "rad");
        });
    }

    private static void blocking(Cases cases, Specimen moving, Specimen target) {
        Cases both =
                cases.needing(moving.dynamic().needs()).needing(target.still().needs());
        both.add("a " + moving.name() + " is stopped by a static " + target.name(), bench -> {
            bench.add(target.still(), 0, 0, 0);
            Probe body = bench.add(moving.dynamic().withVelocity(vector(0, -1, 0)), 0, 1.205, 0);
            bench.step(24);
            Expect.between("the height at which it stops", body.position.y, 0.97, 1.04, "m");
        });
    }
}
