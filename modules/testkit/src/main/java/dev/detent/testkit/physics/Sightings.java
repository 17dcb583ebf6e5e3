package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.TRIGGERS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.CUBE;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.ZONE;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.kinematic;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.Shape;
import java.util.Set;

/** The rules on which bodies a query finds, which are the same for rays, sweeps and overlaps. */
final class Sightings {
    /** A query that covers the X axis from 0 to 10 m, and less than 0.3 m round it. */
    interface Query {
        Set<Probe> find(Bench bench, int mask);
    }

    private Sightings() {}

    static void addTo(Cases cases, Query query) {
        cases.add("it finds every body in its mask, whatever their motion and their own masks", bench -> {
            Probe near = bench.add(BLOCK.withLayer(31), 2, 0, 0);
            Probe middle = bench.add(kinematic(CUBE.shape()).withLayer(4).withMask(0), 4, 0, 0);
            Probe far = bench.add(BALL, 6, 0, 0);
            bench.add(BLOCK, 8, 1, 0);
            bench.add(BLOCK, 12, 0, 0);
            bench.add(BLOCK, -2, 0, 0);
            expect(bench, query, near, middle, far);
            Expect.equal("the bodies on layers 4 and 31", query.find(bench, 1 << 4 | 1 << 31), Set.of(near, middle));
        });
        cases.add("it finds all of 300 bodies", bench -> {
            for (int i = 0; i < 300; i++) {
                bench.add(fixed(new Shape.Sphere(0.01f)), 1 + i * 0.025, 0, 0);
            }
            Expect.equal(
                    "the number found", query.find(bench, Queries.ALL_LAYERS).size(), 300);
        });
        cases.needing(TRIGGERS).add("it finds triggers", bench -> expect(bench, query, bench.add(ZONE, 5, 0, 0)));
        cases.add("it sees each change at once, without a step", bench -> {
            Probe block = bench.add(BLOCK, 3, 2, 0);
            Probe ball = bench.add(BALL, 7, 2, 0);
            bench.step(1);
            expect(bench, query);
            block.reshape(new Shape.Box(1, 5, 1));
            ball.teleport(7, 0, 0);
            expect(bench, query, block, ball);
            bench.remove(ball);
            block.teleport(3, 5, 0);
            expect(bench, query);
        });
        cases.add("it finds bodies where the last step left them, asleep or not", bench -> {
            Probe sleeper = bench.add(BALL, 2, 0, 0);
            bench.step(120);
            Probe thrown = bench.add(BALL.withVelocity(vector(0, -120, 0)), 5, 2, 0);
            Probe carried = bench.add(kinematic(CUBE.shape()), 8, 2, 0);
            carried.moveTo(vector(8, 0, 0), UPRIGHT);
            expect(bench, query, sleeper);
            bench.step(1);
            expect(bench, query, sleeper, thrown, carried);
        });
    }

    private static void expect(Bench bench, Query query, Probe... expected) {
        Expect.equal("the bodies found", query.find(bench, Queries.ALL_LAYERS), Set.of(expected));
    }
}
