package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CAPSULES;
import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.DOWN;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.dumbbell;
import static dev.detent.testkit.physics.PhysicsFixtures.gridMesh;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;
import static dev.detent.testkit.physics.PhysicsTestWorld.ALL_LAYERS;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Cases for ray casts. */
final class RayCases {
    private RayCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(RAY_CASTS);
        CommonQueryCases.addTo(
                cases, (world, mask) -> world.raycast(ORIGIN, X_AXIS, 10, mask).bodies());
        CommonQueryCases.addReachCase(
                cases, (world, report) -> world.simulation.raycast(ORIGIN, X_AXIS, 100, ALL_LAYERS, report));
        for (SampleShape sample : SampleShape.scenery()) {
            cases.needing(sample.asStatic()).add("a ray enters a turned " + sample.name(), world -> {
                Quaternionf tilt = rotation(2, vector(1, 2, -1).normalize());
                TestBody body = world.add(sample.asStatic(), vector(1, 2, 3), tilt);
                Vector3f origin = body.toWorld(vector(0, 4, 0));
                Vector3f outward = new Vector3f(UP).rotate(body.rotation);
                Vector3f inward = outward.negate(new Vector3f());
                world.raycast(origin, inward, 10)
                        .on(body)
                        .expect(3.5, outward)
                        .expectPoint(body.toWorld(vector(0, 0.5, 0)));
                world.raycast(origin, inward, 3.48).expectOnly();
                world.raycast(origin, outward, 10).expectOnly();
            });
        }
        for (SampleShape sample : SampleShape.convex()) {
            cases.needing(sample.asStatic()).add("a " + sample.name() + " that holds the origin is not hit", world -> {
                world.add(sample.asStatic(), 0, 0, 0);
                TestBody floor = world.add(FLOOR, 0, -3, 0);
                world.raycast(vector(0.1, 0.1, 0), DOWN, 10).expectOnly(floor);
            });
        }
        addSurfaceCases(cases);
    }

    private static void addSurfaceCases(PhysicsCaseList cases) {
        cases.add("a ray meets a sphere off its centre, or passes its side", world -> {
            TestBody ball = world.add(BALL, 0, 0, 0);
            world.raycast(vector(0.3, 2, 0), DOWN, 10).on(ball).expect(1.6, vector(0.6, 0.8, 0));
            world.raycast(vector(0.4, 2, 0.4), DOWN, 10).expectOnly();
        });
        cases.add("a ray of the greatest length is as exact", world -> {
            TestBody floor = world.add(FLOOR, 0, -1, 0);
            world.raycast(vector(0, 4, 0), vector(0.6, -0.8, 0), 1e6)
                    .on(floor)
                    .expect(5, UP)
                    .expectPoint(vector(3, 0, 0));
        });
        cases.needing(CAPSULES).add("a capsule stands along Y", world -> {
            TestBody capsule = world.add(staticBody(new Shape.Capsule(0.25f, 3)), 0, 0, 0);
            world.raycast(vector(-2, 1, 0), X_AXIS, 10).on(capsule).expect(1.75, vector(-1, 0, 0));
        });
        cases.needing(COMPOUNDS).add("a ray meets the nearest part of a compound, or passes between", world -> {
            TestBody weight = world.add(BodySpec.of(dumbbell()), 0, 0, 0);
            world.raycast(vector(4, 0, 0), vector(-1, 0, 0), 10).on(weight).expect(2.5, X_AXIS);
            world.raycast(UP, DOWN, 10).expectOnly();
        });
        cases.needing(MESHES).add("the back of a triangle is not hit, and no ray slips between two", world -> {
            TestBody terrain = world.add(staticBody(gridMesh(8, 8)), 0, 0, 0);
            world.raycast(vector(0.2, -1, 0.3), UP, 10).expectOnly();
            for (Vector3f origin : List.of(vector(0, 2, 0), vector(0.5, 2, 0.5), vector(1, 2, 0.3))) {
                world.raycast(origin, DOWN, 10).on(terrain).expect(2, UP);
            }
        });
        cases.needing(MESHES).add("a ray meets the nearest of a mesh's triangles", world -> {
            float[] points = new float[45];
            for (int i = 0; i < 5; i++) {
                float y = (3 * i + 3) % 5;
                System.arraycopy(new float[] {-1, y, -1, -1, y, 2, 2, y, -1}, 0, points, 9 * i, 9);
            }
            TestBody shelves = world.add(
                    staticBody(Shape.mesh(points, IntStream.range(0, 15).toArray())), 0, 0, 0);
            world.raycast(vector(0, 6, 0), DOWN, 10).on(shelves).expect(2, UP);
        });
    }
}
