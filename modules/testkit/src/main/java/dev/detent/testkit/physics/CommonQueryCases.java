package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.TRIGGERS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.TRIGGER;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;
import static dev.detent.testkit.physics.PhysicsTestWorld.ALL_LAYERS;

import dev.detent.physics.BodyId;
import dev.detent.physics.QueryReport;
import dev.detent.physics.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.joml.Vector3fc;

/** Cases on which bodies a query finds, shared by rays, sweeps and overlaps. */
final class CommonQueryCases {
    /** A query that covers the X axis from 0 to 10 m, and stays within 0.3 m of it. */
    interface QueryAlongX {
        Set<TestBody> find(PhysicsTestWorld world, int mask);
    }

    private CommonQueryCases() {}

    static void addTo(PhysicsCaseList cases, QueryAlongX query) {
        cases.add("it finds every body in its mask, whatever their motion and their own masks", world -> {
            TestBody near = world.add(BLOCK.withLayer(31), 2, 0, 0);
            TestBody middle = world.add(kinematicBody(CUBE.shape()).withLayer(4).withMask(0), 4, 0, 0);
            TestBody far = world.add(BALL, 6, 0, 0);
            world.add(BLOCK, 8, 1, 0);
            world.add(BLOCK, 12, 0, 0);
            world.add(BLOCK, -2, 0, 0);
            expect(world, query, near, middle, far);
            Expect.equal("the bodies on layers 4 and 31", query.find(world, 1 << 4 | 1 << 31), Set.of(near, middle));
        });
        cases.add("it finds all of 300 bodies", world -> {
            for (int i = 0; i < 300; i++) {
                world.add(staticBody(new Shape.Sphere(0.01f)), 1 + i * 0.025, 0, 0);
            }
            Expect.equal("the number found", query.find(world, ALL_LAYERS).size(), 300);
        });
        cases.needing(TRIGGERS).add("it finds triggers", world -> expect(world, query, world.add(TRIGGER, 5, 0, 0)));
        cases.add("it sees each change at once, without a step", world -> {
            TestBody block = world.add(BLOCK, 3, 2, 0);
            TestBody ball = world.add(BALL, 7, 2, 0);
            world.step(1);
            expect(world, query);
            block.setShape(new Shape.Box(1, 5, 1));
            ball.teleport(7, 0, 0);
            expect(world, query, block, ball);
            world.remove(ball);
            block.teleport(3, 5, 0);
            expect(world, query);
        });
        cases.add("it finds bodies where the last step left them, asleep or not", world -> {
            TestBody sleeper = world.add(BALL, 2, 0, 0);
            world.step(120);
            TestBody thrown = world.add(BALL.withVelocity(vector(0, -120, 0)), 5, 2, 0);
            TestBody carried = world.add(kinematicBody(CUBE.shape()), 8, 2, 0);
            carried.moveKinematic(vector(8, 0, 0), UPRIGHT);
            expect(world, query, sleeper);
            world.step(1);
            expect(world, query, sleeper, thrown, carried);
        });
    }

    /** For a ray or a sweep along the X axis from 0 to 100 m, whose report shortens its reach as it gets hits. */
    static void addReachCase(PhysicsCaseList cases, BiConsumer<PhysicsTestWorld, QueryReport> query) {
        cases.add("it reports every body up to the report's reach", world -> {
            Set<BodyId> rejected = new HashSet<>();
            Set<BodyId> missing = new HashSet<>();
            for (int i = 0; i < 40; i++) {
                int x = 2 + 2 * (17 * i % 20);
                BodyId id = world.add(BLOCK, x, 0, 0).id;
                if (x < 12) {
                    rejected.add(id);
                }
                if (x <= 12) {
                    missing.add(id);
                }
            }
            query.accept(world, new QueryReport() {
                private float reach = Float.POSITIVE_INFINITY;

                @Override
                public void hit(BodyId body, float distance, Vector3fc point, Vector3fc normal) {
                    missing.remove(body);
                    reach = rejected.contains(body) ? reach : Math.min(reach, distance);
                }

                @Override
                public float reach() {
                    return reach;
                }
            });
            Expect.equal("the bodies within reach that were left out", List.copyOf(missing), List.of());
        });
    }

    private static void expect(PhysicsTestWorld world, QueryAlongX query, TestBody... expected) {
        Expect.equal("the bodies found", query.find(world, ALL_LAYERS), Set.of(expected));
    }
}
