package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.CONTINUOUS_COLLISION;
import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.physics.PhysicsCapability.TRIGGERS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.kinematic;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.stream.IntStream;

/** Continuous collision. */
final class TunnellingCases {
    private static final Shape THIN_WALL = new Shape.Box(100, 0.02f, 100);
    private static final Shape PELLET = new Shape.Sphere(0.05f);

    private TunnellingCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(CONTINUOUS_COLLISION);
        cases.add("a 2 cm wall stops 20 spheres of 5 cm at 200 m/s", bench -> {
            Expect.equal("the number stopped", stopped(bench, fixed(THIN_WALL), PELLET), 20L);
        });
        cases.add("a kinematic wall stops them", bench -> {
            Expect.equal("the number stopped", stopped(bench, kinematic(THIN_WALL), PELLET), 20L);
        });
        cases.needing(MESHES).add("a mesh stops them", bench -> {
            Expect.equal("the number stopped", stopped(bench, fixed(Props.grid(100, 3)), PELLET), 20L);
        });
        cases.needing(DYNAMIC_BOXES).add("a wall stops boxes too", bench -> {
            Shape die = new Shape.Box(0.1f, 0.1f, 0.1f);
            Expect.equal("the number stopped", stopped(bench, fixed(THIN_WALL), die), 20L);
        });
        cases.add("a wall that their mask leaves out stops none", bench -> {
            Expect.equal("the number stopped", stopped(bench, fixed(THIN_WALL).withMask(2), PELLET), 0L);
        });
        cases.needing(TRIGGERS).add("a trigger stops none", bench -> {
            Expect.equal("the number stopped", stopped(bench, fixed(THIN_WALL).withTrigger(true), PELLET), 0L);
        });
        cases.needing(CONTACT_EVENTS).add("a fast body that bounces off reports the contact", bench -> {
            Probe wall = bench.add(fixed(THIN_WALL).withRestitution(0.5f), 0, 0, 0);
            Probe shot =
                    bench.add(bullet(PELLET).withRestitution(0.5f), 0, 5, 0).watch();
            bench.step(10);
            Expect.withinPercent("the speed of the rebound", shot.velocity.y, 100, 10, "m/s");
            bench.expectTouches(shot, wall, Touch.Kind.BEGAN, Touch.Kind.ENDED);
        });
        cases.add("a floor does not hold back a fast body that glides along it", bench -> {
            bench.ground(FLOOR.withFriction(0));
            BodySpec glider = BALL.withFriction(0).withContinuousCollision(true);
            Probe ball = bench.add(glider.withVelocity(vector(60, 0, 0)), -30, 0.5, 0);
            bench.step(60);
            Expect.near("the position after 1 s", ball.position, vector(30, 0.5, 0), 0.6, "m");
        });
    }

    private static BodySpec bullet(Shape shape) {
        return BodySpec.of(shape).withVelocity(vector(0, -200, 0)).withContinuousCollision(true);
    }

    /** The starts are staggered, so that the shots reach the wall at every phase of a step. */
    private static long stopped(Bench bench, BodySpec wall, Shape shot) {
        bench.add(wall, 0, 0, 0);
        List<Probe> shots = IntStream.range(0, 20)
                .mapToObj(i -> bench.add(bullet(shot), 0.3, 5 + i * 0.17, i))
                .toList();
        bench.step(10);
        return shots.stream().filter(each -> each.position.y > 0).count();
    }
}
