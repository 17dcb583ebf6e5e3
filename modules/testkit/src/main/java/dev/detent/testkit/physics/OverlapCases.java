package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.fixed;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.Shape;
import java.util.Set;
import org.joml.Quaternionf;

/** Overlap queries. */
final class OverlapCases {
    private OverlapCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(OVERLAPS);
        Shape beam = new Shape.Box(0.4f, 10, 0.4f);
        Quaternionf alongX = turned(Math.PI / 2, Z_AXIS);
        Sightings.addTo(cases, (bench, mask) -> bench.queries.overlap(beam, vector(5, 0, 0), alongX, mask));
        for (Specimen asked : Specimen.convex()) {
            for (Specimen target : Specimen.scenery()) {
                Cases both = cases.needing(asked.still().needs())
                        .needing(target.still().needs());
                both.add(
                        "a " + asked.name() + " overlaps a " + target.name() + " by 2 cm, and not from 2 cm", bench -> {
                            Probe body = bench.add(target.still(), 1, 2, 3);
                            expect(bench.queries.overlap(asked.shape(), vector(1, 2.98, 3)), body);
                            expect(bench.queries.overlap(asked.shape(), vector(1, 3.02, 3)));
                        });
            }
        }
        cases.add("shapes count, not their bounds", bench -> {
            bench.add(BALL, 0, 0, 0);
            expect(bench.queries.overlap(BALL.shape(), vector(0.6, 0.6, 0.6)));
        });
        cases.add("a shape overlaps what it holds and what holds it", bench -> {
            Probe block = bench.add(BLOCK, 0, 0, 0);
            expect(bench.queries.overlap(new Shape.Sphere(0.1f), vector(0.1, 0, 0)), block);
            expect(bench.queries.overlap(new Shape.Sphere(10), X_AXIS), block);
        });
        cases.needing(COMPOUNDS).add("the gap between a compound's parts is empty", bench -> {
            Probe weight = bench.add(fixed(Props.dumbbell()), 0, 0, 0);
            expect(bench.queries.overlap(new Shape.Sphere(0.4f), ORIGIN));
            expect(bench.queries.overlap(new Shape.Sphere(0.6f), ORIGIN), weight);
        });
    }

    private static void expect(Set<Probe> found, Probe... expected) {
        Expect.equal("the bodies overlapped", found, Set.of(expected));
    }
}
