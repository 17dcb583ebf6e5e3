package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONCURRENT_QUERIES;
import static dev.detent.physics.PhysicsCapability.OVERLAPS;
import static dev.detent.physics.PhysicsCapability.RAY_CASTS;
import static dev.detent.physics.PhysicsCapability.SWEEPS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.DOWN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cases in which several threads run queries at once, and must find what one thread finds alone. */
final class ConcurrentQueryCases {
    private static final int THREADS = 4;
    private static final int SIDE = 12;
    private static final int PLACES = SIDE * SIDE;

    /** A query at a point of the grid, with a result that can be compared. */
    private interface Query {
        Object run(PhysicsTestWorld world, Vector3fc at, int mask);
    }

    private ConcurrentQueryCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(CONCURRENT_QUERIES);
        add(
                cases.needing(RAY_CASTS),
                "rays",
                (world, at, mask) -> world.raycast(above(at), DOWN, 50, mask).byBody());
        for (SampleShape sample : SampleShape.convex()) {
            PhysicsCaseList shaped = cases.needing(sample.asStatic());
            add(
                    shaped.needing(SWEEPS),
                    sample.name() + " sweeps",
                    (world, at, mask) -> world.sweep(sample.shape(), above(at), rotation(at.x(), UP), DOWN, 50, mask)
                            .byBody());
            add(
                    shaped.needing(OVERLAPS),
                    sample.name() + " overlaps",
                    (world, at, mask) -> world.overlap(sample.shape(), at, rotation(at.x(), UP), mask));
        }
    }

    private static void add(PhysicsCaseList cases, String kind, Query query) {
        cases.add(kind + " on several threads find what they find alone, straight after a change", world -> {
            List<TestBody> bodies = new ArrayList<>();
            for (int i = 0; i < PLACES; i++) {
                BodySpec spec = i % 2 == 0 ? BLOCK : BALL.withVelocity(UP);
                bodies.add(world.add(spec.withLayer(i % 3), place(i), rotation(i, UP)));
            }
            ExecutorService pool = Executors.newFixedThreadPool(THREADS);
            try {
                for (int round = 0; round < 6; round++) {
                    expectSameAsAlone(world, query, pool);
                    world.step(round % 2);
                    bodies.get(round).teleport(0, -5 - 2 * round, 0);
                }
            } finally {
                pool.shutdown();
            }
        });
    }

    /** The threads go first, so that they meet any work that the backend has put off until a query. */
    private static void expectSameAsAlone(PhysicsTestWorld world, Query query, ExecutorService pool) {
        // A backend that is older than the capability may declare it with all the others. The SDK then takes turns.
        int threads = world.simulation.allowsConcurrentQueries() ? THREADS : 1;
        Phaser start = new Phaser(threads);
        List<CompletableFuture<List<Object>>> results = new ArrayList<>();
        for (int thread = 0; thread < threads; thread++) {
            int first = thread * PLACES / THREADS;
            results.add(CompletableFuture.supplyAsync(
                    () -> {
                        start.arriveAndAwaitAdvance();
                        return runAll(world, query, first);
                    },
                    pool));
        }
        // It waits for all of them, even if one throws, since the simulation must not close under a query.
        CompletableFuture.allOf(results.toArray(CompletableFuture<?>[]::new)).join();
        List<Object> alone = runAll(world, query, 0);
        for (CompletableFuture<List<Object>> result : results) {
            for (int i = 0; i < PLACES; i++) {
                Expect.equal(
                        "the result of a query beside others", result.join().get(i), alone.get(i));
            }
        }
    }

    private static List<Object> runAll(PhysicsTestWorld world, Query query, int first) {
        Object[] results = new Object[PLACES];
        for (int i = 0; i < PLACES; i++) {
            int index = (first + i) % PLACES;
            results[index] = query.run(world, place(index), 1 + index % 7);
        }
        return List.of(results);
    }

    private static Vector3f place(int index) {
        int row = index / SIDE;
        return vector(1.5 * (index % SIDE), 0.01 * index, 1.5 * row);
    }

    private static Vector3f above(Vector3fc at) {
        return vector(at.x() + 0.1, 5, at.z());
    }
}
