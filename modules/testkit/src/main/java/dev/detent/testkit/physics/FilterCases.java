package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.CONTACT_EVENTS;
import static dev.detent.physics.PhysicsCapability.CONTINUOUS_COLLISION;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.GRAVITY;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Cases for layers, masks and ignored pairs. */
final class FilterCases {
    private FilterCases() {}

    static void addTo(PhysicsCaseList cases) {
        for (int layer : new int[] {0, 5, 16, 31}) {
            cases.add("bodies meet only if each has the other in its mask, on layer " + layer, world -> {
                world.addFloor(FLOOR.withLayer(layer).withMask(1 << 3));
                TestBody both = world.add(BALL.withLayer(3).withMask(1 << layer), 0, 0.6, 0);
                TestBody masksOutFloor = world.add(BALL.withLayer(3).withMask(~(1 << layer)), 3, 0.6, 0);
                TestBody maskedOutByFloor = world.add(BALL.withLayer(4), 6, 0.6, 0);
                world.step(60);
                Expect.restsAt(both, 0.5);
                Expect.hasFallen(masksOutFloor);
                Expect.hasFallen(maskedOutByFloor);
            });
        }
        cases.add("a new shape keeps the layer and the mask", world -> {
            TestBody floor = world.addFloor(FLOOR.withLayer(2).withMask(1));
            TestBody held = world.add(BALL.withMask(1 << 2), 0, 0.6, 0);
            TestBody ghost = world.add(BALL.withLayer(1), 3, 0.6, 0);
            floor.setShape(new Shape.Box(50, 2, 50));
            ghost.setShape(new Shape.Sphere(0.4f));
            world.step(60);
            Expect.restsAt(held, 0.5);
            Expect.hasFallen(ghost);
        });
        addManyMaskCases(cases);
        addIgnoredPairCases(cases.needing(IGNORED_PAIRS));
    }

    private static void addManyMaskCases(PhysicsCaseList cases) {
        cases.add("any number of masks may follow one another", world -> {
            world.addFloor(FLOOR);
            TestBody older = world.add(BALL.withLayer(1).withMask(1 | 1 << 2), -3, 0.5, 0);
            for (int mask = 0; mask < 80; mask++) {
                TestBody ball = world.add(BALL.withLayer(2).withMask(mask), 0, 0.5, 0);
                TestBody rider = world.add(BALL.withLayer(3).withMask(mask << 1), -3, 1.5, 0);
                world.step(6);
                Expect.equal("whether the floor holds mask " + mask, ball.position.y > 0.48, (mask & 1) == 1);
                Expect.between("the height of a body that nothing meets", rider.position.y, 1.4, 1.46, "m");
                world.remove(ball);
                world.remove(rider);
            }
            Expect.restsAt(older, 0.5);
        });
        for (BodySpec target : List.of(BLOCK, BALL, BLOCK.withTrigger(true))) {
            String name = target.isTrigger() ? "triggers" : target == BALL ? "dynamic bodies" : "scenery";
            cases.needing(target)
                    .needing(CONTACT_EVENTS, CONTINUOUS_COLLISION)
                    .add("any number of masks may be alive at once, among " + name, world -> shoot(world, target));
        }
    }

    /** Shoots a ball at each of many targets, all with layers and masks of their own. */
    private static void shoot(PhysicsTestWorld world, BodySpec target) {
        SplittableRandom random = new SplittableRandom(1);
        List<TestBody> balls = new ArrayList<>();
        List<TestBody> targets = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            boolean fast = i % 2 == 0 && !target.isTrigger();
            BodySpec ball = BALL.withVelocity(vector(fast ? 100 : 6, 0, 0)).withContinuousCollision(fast);
            balls.add(world.add(withRandomFilter(ball, random), -1.5, 0, 3 * i).watch());
            targets.add(world.add(withRandomFilter(target, random), 0, 0, 3 * i));
        }
        world.step(20);
        for (int i = 0; i < balls.size(); i++) {
            TestBody ball = balls.get(i);
            boolean meet = ball.spec.meets(targets.get(i).spec);
            boolean slowed = ball.velocity.x < 0.9 * ball.spec.velocity().x();
            boolean reported = !world.reports.between(ball, targets.get(i)).isEmpty();
            Expect.equal("whether the " + ball + " is slowed", slowed, meet && !target.isTrigger());
            Expect.equal("whether the " + ball + " touches", reported, meet);
        }
    }

    private static BodySpec withRandomFilter(BodySpec spec, SplittableRandom random) {
        // Three bits in four are set, so that about half of the pairs meet.
        int firstBits = random.nextInt();
        return spec.withLayer(random.nextInt(32)).withMask(firstBits | random.nextInt());
    }

    private static void addIgnoredPairCases(PhysicsCaseList cases) {
        cases.add("an ignored pair passes through, and each still meets others", world -> {
            TestBody floor = world.addFloor(FLOOR);
            world.add(FLOOR, 0, -5, 0);
            TestBody ghost = world.add(BALL, 0, 0.6, 0);
            TestBody other = world.add(BALL, 3, 0.6, 0);
            world.setIgnored(ghost, floor, true);
            world.step(150);
            Expect.restsAt(ghost, -3.5);
            Expect.restsAt(other, 0.5);
        });
        cases.add("ignoring parts a pair that touches already, and outlasts a new shape", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            world.step(10);
            world.setIgnored(floor, ball, true);
            world.step(2);
            Expect.near("the speed of fall two steps later", -ball.velocity.y, GRAVITY / 30, 0.05, "m/s");
            ball.setShape(new Shape.Sphere(0.4f));
            world.step(60);
            Expect.hasFallen(ball);
        });
        cases.add("ignoring can be undone, in either order, while the two overlap", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            world.setIgnored(ball, floor, true);
            world.step(3);
            world.setIgnored(floor, ball, false);
            world.step(60);
            Expect.restsAt(ball, 0.5);
        });
    }
}
