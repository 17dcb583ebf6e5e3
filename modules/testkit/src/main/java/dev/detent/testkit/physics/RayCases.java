package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CAPSULES;
import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.DOWN;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Ray casts. */
final class RayCases {

    private RayCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(RAY_CASTS);
        Sightings.addTo(
                cases,
                (bench, mask) -> bench.queries.ray(ORIGIN, X_AXIS, 10, mask).bodies());
        NearestCases.addTo(
                cases, (bench, report) -> bench.simulation.raycast(ORIGIN, X_AXIS, 100, Queries.ALL_LAYERS, report));
        for (Specimen specimen : Specimen.scenery()) {
            cases.needing(specimen.still().needs()).add("a ray enters a turned " + specimen.name(), bench -> {
                Probe body = bench.add(
                        specimen.still(),
                        vector(1, 2, 3),
                        turned(2, vector(1, 2, -1).normalize()));
                Vector3f origin = body.toWorld(vector(0, 4, 0));
                Vector3f outward = new Vector3f(UP).rotate(body.rotation);
                Vector3f inward = outward.negate(new Vector3f());
                bench.queries
                        .ray(origin, inward, 10)
                        .on(body)
                        .expect(3.5, outward)
                        .expectPoint(body.toWorld(vector(0, 0.5, 0)));
                bench.queries.ray(origin, inward, 3.48).expectOnly();
                bench.queries.ray(origin, outward, 10).expectOnly();
            });
        }
        for (Specimen specimen : Specimen.convex()) {
            cases.needing(specimen.still().needs())
                    .add("a " + specimen.name() + " that holds the origin is not hit", bench -> {
                        bench.add(specimen.still(), 0, 0, 0);
                        Probe floor = bench.add(FLOOR, 0, -3, 0);
                        bench.queries.ray(vector(0.1, 0.1, 0), DOWN, 10).expectOnly(floor);
                    });
        }
        surfaces(cases);
    }

    private static void surfaces(Cases cases) {
        cases.add("a ray meets a sphere off its centre, or passes its side", bench -> {
            Probe ball = bench.add(BALL, 0, 0, 0);
            bench.queries.ray(vector(0.3, 2, 0), DOWN, 10).on(ball).expect(1.6, vector(0.6, 0.8, 0));
            bench.queries.ray(vector(0.4, 2, 0.4), DOWN, 10).expectOnly();
        });
        cases.add("a ray of the greatest length is as exact", bench -> {
            Probe floor = bench.add(FLOOR, 0, -1, 0);
            bench.queries
                    .ray(vector(0, 4, 0), vector(0.6, -0.8, 0), 1e6)
                    .on(floor)
                    .expect(5, UP)
                    .expectPoint(vector(3, 0, 0));
        });
        cases.needing(CAPSULES).add("a capsule stands along Y", bench -> {
            Probe capsule = bench.add(fixed(new Shape.Capsule(0.25f, 3)), 0, 0, 0);
            bench.queries.ray(vector(-2, 1, 0), X_AXIS, 10).on(capsule).expect(1.75, vector(-1, 0, 0));
        });
        cases.needing(COMPOUNDS).add("a ray meets the nearest part of a compound, or passes between", bench -> {
            Probe weight = bench.add(BodySpec.of(Props.dumbbell()), 0, 0, 0);
            bench.queries.ray(vector(4, 0, 0), vector(-1, 0, 0), 10).on(weight).expect(2.5, X_AXIS);
            bench.queries.ray(UP, DOWN, 10).expectOnly();
        });
        cases.needing(MESHES).add("the back of a triangle is not hit, and no ray slips between two", bench -> {
            Probe terrain = bench.add(fixed(Props.grid(8, 8)), 0, 0, 0);
            bench.queries.ray(vector(0.2, -1, 0.3), UP, 10).expectOnly();
            for (Vector3f origin : List.of(vector(0, 2, 0), vector(0.5, 2, 0.5), vector(1, 2, 0.3))) {
                bench.queries.ray(origin, DOWN, 10).on(terrain).expect(2, UP);
            }
        });
        cases.needing(MESHES).add("a ray meets the nearest of a mesh's triangles", bench -> {
            float[] points = new float[45];
            for (int i = 0; i < 5; i++) {
                float y = (3 * i + 3) % 5;
                System.arraycopy(new float[] {-1, y, -1, -1, y, 2, 2, y, -1}, 0, points, 9 * i, 9);
            }
            Probe shelves =
                    bench.add(fixed(Shape.mesh(points, IntStream.range(0, 15).toArray())), 0, 0, 0);
            bench.queries.ray(vector(0, 6, 0), DOWN, 10).on(shelves).expect(2, UP);
        });
    }
}
