package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.CONTINUOUS_COLLISION;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.testkit.physics.Props.BALL;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.FLOOR;
import static dev.detent.testkit.physics.Props.GRAVITY;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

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
        manyMasks(cases);
        ignoring(cases.needing(IGNORED_PAIRS));
    }

    private static void manyMasks(Cases cases) {
        cases.add("any number of masks may follow one another", bench -> {
            bench.ground(FLOOR);
            Probe older = bench.add(BALL.withLayer(1).withMask(1 | 1 << 2), -3, 0.5, 0);
            for (int mask = 0; mask < 80; mask++) {
                Probe ball = bench.add(BALL.withLayer(2).withMask(mask), 0, 0.5, 0);
                Probe rider = bench.add(BALL.withLayer(3).withMask(mask << 1), -3, 1.5, 0);
                bench.step(6);
                Expect.equal("whether the floor holds mask " + mask, ball.position.y > 0.48, (mask & 1) == 1);
                Expect.between("the height of a body that nothing meets", rider.position.y, 1.4, 1.46, "m");
                bench.remove(ball);
                bench.remove(rider);
            }
            Expect.restsAt(older, 0.5);
        });
        for (BodySpec target : List.of(BLOCK, BALL, BLOCK.withTrigger(true))) {
            String name = target.isTrigger() ? "triggers" : target == BALL ? "dynamic bodies" : "scenery";
            cases.needing(target.needs())
                    .needing(CONTACT_EVENTS, CONTINUOUS_COLLISION)
                    .add("any number of masks may be alive at once, among " + name, bench -> shoot(bench, target));
        }
    }

    /** Shoots a ball at each of many targets, all with layers and masks of their own. */
    private static void shoot(Bench bench, BodySpec target) {
        SplittableRandom random = new SplittableRandom(1);
        List<Probe> balls = new ArrayList<>();
        List<Probe> targets = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            boolean fast = i % 2 == 0 && !target.isTrigger();
            BodySpec ball = BALL.withVelocity(vector(fast ? 100 : 6, 0, 0)).withContinuousCollision(fast);
            balls.add(bench.add(anyFilter(ball, random), -1.5, 0, 3 * i).watch());
            targets.add(bench.add(anyFilter(target, random), 0, 0, 3 * i));
        }
        bench.step(20);
        for (int i = 0; i < balls.size(); i++) {
            Probe ball = balls.get(i);
            boolean meet = ball.spec.meets(targets.get(i).spec);
            boolean slowed = ball.velocity.x < 0.9 * ball.spec.velocity().x();
            boolean reported = !bench.recorder.between(ball, targets.get(i)).isEmpty();
            Expect.equal("whether the " + ball + " is slowed", slowed, meet && !target.isTrigger());
            Expect.equal("whether the " + ball + " touches", reported, meet);
        }
    }

    private static BodySpec anyFilter(BodySpec spec, SplittableRandom random) {
        // Three bits in four are set, so that about half of the pairs meet.
        int half = random.nextInt();
        return spec.withLayer(random.nextInt(32)).withMask(half | random.nextInt());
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
