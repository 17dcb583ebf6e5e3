package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CAPSULES;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.DOWN;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;
import static dev.detent.testkit.physics.PhysicsTestWorld.ALL_LAYERS;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cases for sweeps, on which the character controller is built. */
final class SweepCases {
    private SweepCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(SWEEPS);
        Shape pellet = new Shape.Sphere(0.2f);
        CommonQueryCases.addTo(
                cases,
                (world, mask) ->
                        world.sweep(pellet, ORIGIN, UPRIGHT, X_AXIS, 10, mask).bodies());
        CommonQueryCases.addReachCase(
                cases,
                (world, report) -> world.simulation.sweep(pellet, ORIGIN, UPRIGHT, X_AXIS, 100, ALL_LAYERS, report));
        for (SampleShape swept : SampleShape.convex()) {
            PhysicsCaseList shaped = cases.needing(swept.asStatic());
            for (SampleShape target : SampleShape.scenery()) {
                addHitCase(shaped.needing(target.asStatic()), swept, target);
            }
            addFloorCases(shaped, swept, "box", FLOOR, -1);
            addFloorCases(shaped.needing(MESHES), swept, "mesh", staticBody(gridMesh(20, 10)), 0);
        }
        addSurfaceCases(cases);
    }

    private static void addHitCase(PhysicsCaseList cases, SampleShape swept, SampleShape target) {
        cases.add("a " + swept.name() + " meets a " + target.name(), world -> {
            TestBody body = world.add(target.asStatic(), 1, 2, 3);
            Vector3f start = vector(1, 6, 3);
            QueryHits.BodyHit hit =
                    world.sweep(swept.shape(), start, DOWN, 10).on(body).expect(3, UP);
            Expect.near("the height of the point on the body", hit.point().y(), 2.5, 0.02, "m");
            world.sweep(swept.shape(), start, DOWN, 2.98).expectOnly();
        });
    }

    private static void addFloorCases(
            PhysicsCaseList cases, SampleShape swept, String kind, BodySpec spec, double height) {
        Shape shape = swept.shape();
        cases.add("a " + swept.name() + " that starts in a " + kind + " gets the depth and the way out", world -> {
            TestBody floor = world.add(spec, 0, height, 0);
            for (Vector3fc direction : List.of(X_AXIS, UP, DOWN)) {
                world.sweep(shape, vector(0.2, 0.4, 0.1), direction, 1)
                        .on(floor)
                        .expect(-0.1, UP);
            }
        });
        cases.add(
                "a " + swept.name() + " 1 cm over a " + kind + " skims it, and meets it at a shallow angle", world -> {
                    TestBody floor = world.add(spec, 0, height, 0);
                    Vector3f start = vector(-3.1, 0.51, 0.3);
                    world.sweep(shape, start, X_AXIS, 8).expectOnly();
                    world.sweep(shape, start, UP, 8).expectOnly();
                    Vector3f descent = vector(Math.sqrt(0.99), -0.1, 0);
                    QueryHits.BodyHit hit =
                            world.sweep(shape, start, descent, 8).on(floor);
                    Expect.near("the distance to the hit", hit.distance(), 0.1, 0.03, "m");
                    Expect.direction("the normal out of the floor", hit.normal(), UP);
                });
    }

    private static void addSurfaceCases(PhysicsCaseList cases) {
        cases.add("a sphere meets the edge of a box with a slanting normal", world -> {
            TestBody block = world.add(BLOCK, 0, 0, 0);
            QueryHits hits = world.sweep(BALL.shape(), vector(0.8, 3, 0.1), DOWN, 10);
            hits.on(block).expect(2.1, vector(0.6, 0.8, 0)).expectPoint(vector(0.5, 0.5, 0.1));
        });
        cases.add("a small sphere does not skip a thin wall on a long way", world -> {
            TestBody wall = world.add(staticBody(new Shape.Box(0.01f, 4, 4)), 73.3f, 0, 0);
            world.sweep(new Shape.Sphere(0.02f), ORIGIN, X_AXIS, 1000).on(wall).expect(73.275, vector(-1, 0, 0));
        });
        cases.add("the swept shape is turned as given", world -> {
            TestBody floor = world.add(FLOOR, 0, -1, 0);
            Quaternionf onEdge = rotation(Math.PI / 4, Z_AXIS);
            QueryHits hits = world.sweep(CUBE.shape(), vector(0, 3, 0), onEdge, DOWN, 10, ALL_LAYERS);
            hits.on(floor).expect(3 - Math.sqrt(0.5), UP);
        });
        cases.add("a shape that starts wholly inside a body gets the shortest way out", world -> {
            TestBody room = world.add(staticBody(new Shape.Box(4, 4, 4)), 0, 0, 0);
            world.sweep(BALL.shape(), vector(0.3, 0, -1.2), UP, 1).on(room).expect(-1.3, vector(0, 0, -1));
        });
        cases.needing(CAPSULES).add("a walking capsule meets a wall, a slope and the edge of a step", world -> {
            Shape walker = new Shape.Capsule(0.5f, 2);
            TestBody wall = world.add(staticBody(new Shape.Box(1, 6, 4)), 5, 0, 0);
            TestBody step = world.add(staticBody(new Shape.Box(4, 0.2f, 1)), 0, 0.1, 5);
            Quaternionf tilt = rotation(-Math.PI / 6, Z_AXIS);
            TestBody slope = world.add(
                    staticBody(new Shape.Box(4, 1, 2)),
                    vector(0, -0.5, 0).rotate(tilt).add(-5, 0, 0),
                    tilt);
            world.sweep(walker, UP, X_AXIS, 10).on(wall).expect(4, vector(-1, 0, 0));
            world.sweep(walker, UP, Z_AXIS, 10)
                    .on(step)
                    .expect(4.1, vector(0, 0.6, -0.8))
                    .expectPoint(vector(0, 0.2, 4.5));
            double distance = 4 + Math.sqrt(0.75);
            world.sweep(walker, UP, vector(-1, 0, 0), 10).on(slope).expect(distance, new Vector3f(UP).rotate(tilt));
        });
    }
}
