package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.CONTINUOUS_COLLISION;
import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.physics.PhysicsCapability.TRIGGERS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.stream.IntStream;

/** Cases for continuous collision, which keeps fast bodies from passing through thin ones. */
final class TunnellingCases {
    private static final Shape THIN_WALL = new Shape.Box(100, 0.02f, 100);
    private static final Shape PELLET = new Shape.Sphere(0.05f);

    private TunnellingCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(CONTINUOUS_COLLISION);
        BodySpec thinWall = staticBody(THIN_WALL);
        addVolley(cases, "a 2 cm wall stops 20 spheres of 5 cm at 200 m/s", thinWall, PELLET, 20);
        addVolley(cases, "a kinematic wall stops them", kinematicBody(THIN_WALL), PELLET, 20);
        addVolley(cases.needing(MESHES), "a mesh stops them", staticBody(gridMesh(100, 3)), PELLET, 20);
        Shape die = new Shape.Box(0.1f, 0.1f, 0.1f);
        addVolley(cases.needing(DYNAMIC_BOXES), "a wall stops boxes too", thinWall, die, 20);
        addVolley(cases, "a wall that their mask leaves out stops none", thinWall.withMask(2), PELLET, 0);
        addVolley(cases.needing(TRIGGERS), "a trigger stops none", thinWall.withTrigger(true), PELLET, 0);
        cases.needing(CONTACT_EVENTS).add("a fast body that bounces off reports the contact", world -> {
            TestBody wall = world.add(thinWall.withRestitution(0.5f), 0, 0, 0);
            TestBody shot =
                    world.add(bullet(PELLET).withRestitution(0.5f), 0, 5, 0).watch();
            world.step(10);
            Expect.withinPercent("the speed of the rebound", shot.velocity.y, 100, 10, "m/s");
            world.expectTouches(shot, wall, TouchReport.TouchKind.BEGAN, TouchReport.TouchKind.ENDED);
        });
        cases.add("a floor does not hold back a fast body that glides along it", world -> {
            world.addFloor(FLOOR.withFriction(0));
            BodySpec glider = BALL.withFriction(0).withContinuousCollision(true);
            TestBody ball = world.add(glider.withVelocity(vector(60, 0, 0)), -30, 0.5, 0);
            world.step(60);
            Expect.near("the position after 1 s", ball.position, vector(30, 0.5, 0), 0.6, "m");
        });
    }

    private static BodySpec bullet(Shape shape) {
        return BodySpec.of(shape).withVelocity(vector(0, -200, 0)).withContinuousCollision(true);
    }

    /** Fires 20 shots at a wall. Their starts are staggered, so that they reach it at every phase of a step. */
    private static void addVolley(PhysicsCaseList cases, String name, BodySpec wall, Shape shot, long expectedStopped) {
        cases.add(name, world -> {
            world.add(wall, 0, 0, 0);
            List<TestBody> shots = IntStream.range(0, 20)
                    .mapToObj(i -> world.add(bullet(shot), 0.3, 5 + i * 0.17, i))
                    .toList();
            world.step(10);
            long stopped = shots.stream().filter(each -> each.position.y > 0).count();
            Expect.equal("the number stopped", stopped, expectedStopped);
        });
    }
}
