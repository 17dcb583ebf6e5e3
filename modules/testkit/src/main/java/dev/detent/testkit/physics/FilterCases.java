package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.GRAVITY;

import dev.detent.physics.Shape;

/** Layers, masks and ignored pairs. */
final class FilterCases {
    private FilterCases() {}

    static void addTo(Cases cases) {
        for (int layer : new int[] {0, 5, 16, 31}) {
            cases.add("bodies meet only if each has the other in its mask, on layer " + layer, bench -> {
                bench.ground(FLOOR.withLayer(layer).withMask(1 << 3));
                Probe both = bench.add(BALL.withLayer(3).withMask(1 << layer), 0, 0.6, 0);
                Probe unwilling = bench.add(BALL.withLayer(3).withMask(~(1 << layer)), 3, 0.6, 0);
                Probe unwanted = bench.add(BALL.withLayer(4), 6, 0.6, 0);
                bench.step(60);
                Expect.restsAt(both, 0.5);
                expectFallen(unwilling);
                expectFallen(unwanted);
            });
        }
        cases.add("a new shape keeps the layer and the mask", bench -> {
            Probe floor = bench.ground(FLOOR.withLayer(2).withMask(1));
            Probe held = bench.add(BALL.withMask(1 << 2), 0, 0.6, 0);
            Probe ghost = bench.add(BALL.withLayer(1), 3, 0.6, 0);
            floor.reshape(new Shape.Box(50, 2, 50));
            ghost.reshape(new Shape.Sphere(0.4f));
            bench.step(60);
            Expect.restsAt(held, 0.5);
            expectFallen(ghost);
        });
        ignoring(cases.needing(IGNORED_PAIRS));
    }

    private static void ignoring(Cases cases) {
        cases.add("an ignored pair passes through, and each still meets others", bench -> {
            Probe floor = bench.ground(FLOOR);
            bench.add(FLOOR, 0, -5, 0);
            Probe ghost = bench.add(BALL, 0, 0.6, 0);
            Probe other = bench.add(BALL, 3, 0.6, 0);
            bench.setIgnored(ghost, floor, true);
            bench.step(150);
            Expect.restsAt(ghost, -3.5);
            Expect.restsAt(other, 0.5);
        });
        cases.add("ignoring parts a pair that touches already, and outlasts a new shape", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            bench.step(10);
            bench.setIgnored(floor, ball, true);
            bench.step(2);
            Expect.near("the speed of fall two steps later", -ball.velocity.y, GRAVITY / 30, 0.05, "m/s");
            ball.reshape(new Shape.Sphere(0.4f));
            bench.step(60);
            expectFallen(ball);
        });
        cases.add("ignoring can be undone, in either order, while the two overlap", bench -> {
            Probe floor = bench.ground(FLOOR);
            Probe ball = bench.add(BALL, 0, 0.5, 0);
            bench.setIgnored(ball, floor, true);
            bench.step(3);
            bench.setIgnored(floor, ball, false);
            bench.step(60);
            Expect.restsAt(ball, 0.5);
        });
    }

    static void expectFallen(Probe body) {
        Expect.between("the height of a body that nothing holds up", body.position.y, -1000, -3, "m");
    }
}
