package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.COMPOUNDS;
import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.dumbbell;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.Shape;
import java.util.Set;
import org.joml.Quaternionf;

/** Cases for overlap queries. */
final class OverlapCases {
    private OverlapCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(OVERLAPS);
        Shape beam = new Shape.Box(0.4f, 10, 0.4f);
        Quaternionf alongX = rotation(Math.PI / 2, Z_AXIS);
        CommonQueryCases.addTo(cases, (world, mask) -> world.overlap(beam, vector(5, 0, 0), alongX, mask));
        for (SampleShape asked : SampleShape.convex()) {
            for (SampleShape target : SampleShape.scenery()) {
                PhysicsCaseList both = cases.needing(asked.asStatic(), target.asStatic());
                both.add(
                        "a " + asked.name() + " overlaps a " + target.name() + " by 2 cm, and not from 2 cm", world -> {
                            TestBody body = world.add(target.asStatic(), 1, 2, 3);
                            expect(world.overlap(asked.shape(), vector(1, 2.98, 3)), body);
                            expect(world.overlap(asked.shape(), vector(1, 3.02, 3)));
                        });
            }
        }
        cases.add("shapes count, not their bounds", world -> {
            world.add(BALL, 0, 0, 0);
            expect(world.overlap(BALL.shape(), vector(0.6, 0.6, 0.6)));
        });
        cases.add("a shape overlaps what it holds and what holds it", world -> {
            TestBody block = world.add(BLOCK, 0, 0, 0);
            expect(world.overlap(new Shape.Sphere(0.1f), vector(0.1, 0, 0)), block);
            expect(world.overlap(new Shape.Sphere(10), X_AXIS), block);
        });
        cases.needing(COMPOUNDS).add("the gap between a compound's parts is empty", world -> {
            TestBody weight = world.add(staticBody(dumbbell()), 0, 0, 0);
            expect(world.overlap(new Shape.Sphere(0.4f), ORIGIN));
            expect(world.overlap(new Shape.Sphere(0.6f), ORIGIN), weight);
        });
    }

    private static void expect(Set<TestBody> found, TestBody... expected) {
        Expect.equal("the bodies overlapped", found, Set.of(expected));
    }
}
