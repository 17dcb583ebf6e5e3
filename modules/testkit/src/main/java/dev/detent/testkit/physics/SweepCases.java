package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CAPSULES;
import static dev.detent.physics.PhysicsCapability.MESHES;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.CUBE;
import static dev.detent.testkit.physics.Props.DOWN;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sweeps, on which the character controller is built. */
final class SweepCases {

    private SweepCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(SWEEPS);
        Shape pellet = new Shape.Sphere(0.2f);
        Sightings.addTo(
                cases,
                (bench, mask) -> bench.queries
                        .sweep(pellet, ORIGIN, UPRIGHT, X_AXIS, 10, mask)
                        .bodies());
        NearestCases.addTo(
                cases,
                (bench, report) ->
                        bench.simulation.sweep(pellet, ORIGIN, UPRIGHT, X_AXIS, 100, Queries.ALL_LAYERS, report));
        for (Specimen swept : Specimen.convex()) {
            Cases shaped = cases.needing(swept.still().needs());
            for (Specimen target : Specimen.scenery()) {
                meeting(shaped.needing(target.still().needs()), swept, target);
            }
            overFloor(shaped, swept, "box", FLOOR, -1);
            overFloor(shaped.needing(MESHES), swept, "mesh", fixed(Props.grid(20, 10)), 0);
        }
        surfaces(cases);
    }

    private static void meeting(Cases cases, Specimen swept, Specimen target) {
        cases.add("a " + swept.name() + " meets a " + target.name(), bench -> {
            Probe body = bench.add(target.still(), 1, 2, 3);
            Vector3f start = vector(1, 6, 3);
            Hits.Hit hit =
                    bench.queries.sweep(swept.shape(), start, DOWN, 10).on(body).expect(3, UP);
            Expect.near("the height of the point on the body", hit.point().y(), 2.5, 0.02, "m");
            bench.queries.sweep(swept.shape(), start, DOWN, 2.98).expectOnly();
        });
    }

    private static void overFloor(Cases cases, Specimen swept, String kind, BodySpec spec, double height) {
        Shape shape = swept.shape();
        cases.add("a " + swept.name() + " that starts in a " + kind + " gets the depth and the way out", bench -> {
            Probe floor = bench.add(spec, 0, height, 0);
            for (Vector3fc direction : List.of(X_AXIS, UP, DOWN)) {
                bench.queries
                        .sweep(shape, vector(0.2, 0.4, 0.1), direction, 1)
                        .on(floor)
                        .expect(-0.1, UP);
            }
        });
        cases.add(
                "a " + swept.name() + " 1 cm over a " + kind + " skims it, and meets it at a shallow angle", bench -> {
                    Probe floor = bench.add(spec, 0, height, 0);
                    Vector3f start = vector(-3.1, 0.51, 0.3);
                    bench.queries.sweep(shape, start, X_AXIS, 8).expectOnly();
                    bench.queries.sweep(shape, start, UP, 8).expectOnly();
                    Vector3f descent = vector(Math.sqrt(0.99), -0.1, 0);
                    Hits.Hit hit = bench.queries.sweep(shape, start, descent, 8).on(floor);
                    Expect.near("the distance to the hit", hit.distance(), 0.1, 0.03, "m");
                    Expect.direction("the normal out of the floor", hit.normal(), UP);
                });
    }

    private static void surfaces(Cases cases) {
        cases.add("a sphere meets the edge of a box with a slanting normal", bench -> {
            Probe block = bench.add(BLOCK, 0, 0, 0);
            Hits hits = bench.queries.sweep(BALL.shape(), vector(0.8, 3, 0.1), DOWN, 10);
            hits.on(block).expect(2.1, vector(0.6, 0.8, 0)).expectPoint(vector(0.5, 0.5, 0.1));
        });
        cases.add("a small sphere does not skip a thin wall on a long way", bench -> {
            Probe wall = bench.add(fixed(new Shape.Box(0.01f, 4, 4)), 73.3f, 0, 0);
            bench.queries
                    .sweep(new Shape.Sphere(0.02f), ORIGIN, X_AXIS, 1000)
                    .on(wall)
                    .expect(73.275, vector(-1, 0, 0));
        });
        cases.add("the swept shape is turned as given", bench -> {
            Probe floor = bench.add(FLOOR, 0, -1, 0);
            Quaternionf onEdge = turned(Math.PI / 4, Z_AXIS);
            Hits hits = bench.queries.sweep(CUBE.shape(), vector(0, 3, 0), onEdge, DOWN, 10, Queries.ALL_LAYERS);
            hits.on(floor).expect(3 - Math.sqrt(0.5), UP);
        });
        cases.add("a shape that starts wholly inside a body gets the shortest way out", bench -> {
            Probe room = bench.add(fixed(new Shape.Box(4, 4, 4)), 0, 0, 0);
            bench.queries
                    .sweep(BALL.shape(), vector(0.3, 0, -1.2), UP, 1)
                    .on(room)
                    .expect(-1.3, vector(0, 0, -1));
        });
        cases.needing(CAPSULES).add("a walking capsule meets a wall, a slope and the edge of a step", bench -> {
            Shape walker = new Shape.Capsule(0.5f, 2);
            Probe wall = bench.add(fixed(new Shape.Box(1, 6, 4)), 5, 0, 0);
            Probe step = bench.add(fixed(new Shape.Box(4, 0.2f, 1)), 0, 0.1, 5);
            Quaternionf tilt = turned(-Math.PI / 6, Z_AXIS);
            Probe slope = bench.add(
                    fixed(new Shape.Box(4, 1, 2)),
                    vector(0, -0.5, 0).rotate(tilt).add(-5, 0, 0),
                    tilt);
            bench.queries.sweep(walker, UP, X_AXIS, 10).on(wall).expect(4, vector(-1, 0, 0));
            bench.queries
                    .sweep(walker, UP, Z_AXIS, 10)
                    .on(step)
                    .expect(4.1, vector(0, 0.6, -0.8))
                    .expectPoint(vector(0, 0.2, 4.5));
            double distance = 4 + Math.sqrt(0.75);
            bench.queries
                    .sweep(walker, UP, vector(-1, 0, 0), 10)
                    .on(slope)
                    .expect(distance, new Vector3f(UP).rotate(tilt));
        });
    }
}
