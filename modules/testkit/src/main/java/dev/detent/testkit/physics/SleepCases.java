package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.IGNORED_PAIRS;
import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.SLEEPING;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.FLOOR;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.part;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.staticBody;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.Motion;
import dev.detent.physics.Shape;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Quaternionf;

/** Cases for falling asleep, and for every way of being woken. */
final class SleepCases {
    private SleepCases() {}

    static void addTo(PhysicsCaseList suite) {
        suite.add("a body that may not sleep is reported in every step", world -> {
            world.addFloor(FLOOR);
            TestBody ball = world.add(AWAKE_BALL, 0, 0.5, 0);
            world.step(300, () -> Expect.that(ball.awake, "Expected a report on the ball, but there was none."));
        });
        PhysicsCaseList cases = suite.needing(SLEEPING);
        cases.add("a body at rest falls asleep, and activity elsewhere leaves it so", world -> {
            TestBody sleeper = addSleepingBall(world);
            Expect.restsAt(sleeper, 0.5);
            TestBody other = world.add(BALL, 10, 1, 0);
            Runnable stillAsleep =
                    () -> Expect.that(!sleeper.awake, "Expected a body 10 m from any other to sleep on.");
            world.step(30, stillAsleep);
            world.remove(other);
            world.step(5, stillAsleep);
        });
        cases.add("a body that drifts or spins stays awake", world -> {
            TestBody drifter = world.add(BALL.withVelocity(vector(0.3, 0, 0)), 0, 0, 0);
            TestBody spinner = world.add(BALL.withAngularVelocity(UP), 0, 5, 0);
            world.step(300);
            Expect.velocities(drifter, vector(0.3, 0, 0), ORIGIN);
            Expect.velocities(spinner, ORIGIN, UP);
        });
        addCommandCases(cases);
        addNeighbourCases(cases);
        addBystanderCases(cases);
        for (Motion motion : Motion.values()) {
            addSupportCases(cases, motion);
        }
        addJointCases(cases.needing(JOINTS));
    }

    private static void addCommandCases(PhysicsCaseList cases) {
        addWakeCase(cases, "a velocity", (world, ball) -> ball.setVelocity(1, 0, 0));
        addWakeCase(cases, "an angular velocity", (world, ball) -> ball.setSpin(0, 1, 0));
        addWakeCase(cases, "an impulse", (world, ball) -> ball.applyImpulse(X_AXIS, ORIGIN));
        addWakeCase(cases, "an impulse of zero", (world, ball) -> ball.applyImpulse(ORIGIN, ORIGIN));
        addWakeCase(cases, "a teleport", (world, ball) -> ball.teleport(5, 3, 0));
        addWakeCase(cases, "a new shape", (world, ball) -> ball.setShape(new Shape.Sphere(0.3f)));
        addWakeCase(cases, "new gravity", (world, ball) -> world.setGravity(UP));
        addWakeCase(cases.needing(JOINTS), "a new joint", (world, ball) -> {
            world.join(JointSpec.of(JointSpec.Kind.BALL), ball, null, vector(1, 2, 0), X_AXIS);
        });
        cases.add("a woken body falls asleep again", world -> {
            TestBody ball = addSleepingBall(world);
            ball.applyImpulse(vector(0, 3, 0), ORIGIN);
            world.step(15);
            Expect.near("the height of the jump after 0.25 s", ball.position.y, 0.92, 0.04, "m");
            world.stepUntilAsleep();
            Expect.restsAt(ball, 0.5);
        });
    }

    private static void addWakeCase(
            PhysicsCaseList cases, String cause, BiConsumer<PhysicsTestWorld, TestBody> change) {
        cases.add(cause + " wakes a sleeper", world -> {
            TestBody ball = addSleepingBall(world);
            change.accept(world, ball);
            world.step(1);
            Expect.that(ball.awake, "Expected the next step to report the body, but it slept on.");
        });
    }

    private static void addNeighbourCases(PhysicsCaseList cases) {
        addPushCase(cases, "a ball that strikes it", world -> {
            world.add(BALL.withMass(5).withVelocity(vector(4, 0, 0)), -1.3, 0.5, 0);
        });
        addPushCase(cases, "a kinematic body that reaches it", world -> {
            world.add(kinematicBody(CUBE.shape()), -1.3, 0.5, 0).moveSteadily(X_AXIS, 40);
        });
        addPushCase(cases, "scenery that is added inside it", world -> world.add(BLOCK, -0.8, 0.5, 0));
        addPushCase(cases, "scenery that is teleported into it", world -> {
            TestBody block = world.add(BLOCK, -10, 0.5, 0);
            world.stepUntilAsleep();
            block.teleport(-0.8, 0.5, 0);
        });
        addPushCase(cases, "scenery that grows into it", world -> {
            TestBody block = world.add(BLOCK, -2, 0.5, 0);
            world.stepUntilAsleep();
            block.setShape(new Shape.Box(3.4f, 1, 1));
        });
        cases.needing(IGNORED_PAIRS).add("a sleeper falls through a floor that it comes to ignore", world -> {
            TestBody floor = world.addFloor(FLOOR);
            TestBody ball = world.add(BALL, 0, 0.5, 0);
            world.stepUntilAsleep();
            world.setIgnored(floor, ball, true);
            world.step(60);
            Expect.hasFallen(ball);
        });
        cases.needing(DYNAMIC_BOXES).add("a whole sleeping stack falls when its floor is removed", world -> {
            TestBody floor = world.addFloor(FLOOR);
            world.add(CUBE, 0, 0.5, 0);
            world.add(CUBE, 0, 1.5, 0);
            TestBody top = world.add(CUBE, 0, 2.5, 0);
            world.stepUntilAsleep();
            world.remove(floor);
            world.step(60);
            Expect.near("the top's fall in 1 s", 2.5 - top.position.y, 4.987, 0.4, "m");
        });
    }

    private static void addBystanderCases(PhysicsCaseList cases) {
        cases.add("scenery that appears on two sides wakes only the sleeper that it touches", world -> {
            world.addFloor(FLOOR);
            TestBody between = world.add(BALL, 0, 0.5, 0);
            TestBody touched = world.add(BALL, 20, 0.5, 20);
            world.stepUntilAsleep();
            world.add(BLOCK, -20, 0.5, -20);
            world.add(BLOCK, 20.9, 0.5, 20);
            world.step(1);
            Expect.that(touched.awake, "Expected the body that the scenery overlaps to wake.");
            expectToSleepOn(world, between, "the scenery appeared");
        });
        addNearMissCase(cases, "a long diagonal beam", new Shape.Box(40, 1, 1));
        Shape twoCubes = Shape.compound(List.of(part(CUBE.shape(), -9, 0, 9), part(CUBE.shape(), 9, 0, -9)));
        addNearMissCase(cases, "a compound", twoCubes);
        addNearMissCase(
                cases, "a large mesh", Shape.mesh(new float[] {-20, 0, 0, 20, 0, 0, 0, 9, -20}, new int[] {0, 1, 2}));
    }

    /** The sleeper lies within the scenery's bounds, but metres from the scenery itself. */
    private static void addNearMissCase(PhysicsCaseList cases, String name, Shape shape) {
        BodySpec spec = staticBody(shape);
        cases.needing(spec).add(name + " wakes no sleeper that it does not touch", world -> {
            TestBody ball = addSleepingBall(world);
            Quaternionf diagonal = rotation(0.7, UP);
            TestBody scenery = world.add(spec, vector(-3, 0.5, -3), diagonal);
            expectToSleepOn(world, ball, "it appeared");
            scenery.teleport(vector(-3, 0.5, -100), diagonal);
            expectToSleepOn(world, ball, "it was moved away");
            scenery.teleport(vector(-3, 0.5, -3), diagonal);
            expectToSleepOn(world, ball, "it was moved back");
            scenery.setShape(shape.scaled(vector(1.1, 1, 1)));
            expectToSleepOn(world, ball, "it grew");
            world.remove(scenery);
            expectToSleepOn(world, ball, "it was removed");
        });
    }

    private static void expectToSleepOn(PhysicsTestWorld world, TestBody body, String change) {
        Runnable check =
                () -> Expect.that(!body.awake, "Expected a body to sleep on, but it woke when " + change + ".");
        check.run();
        world.step(3, check);
    }

    private static void addPushCase(PhysicsCaseList cases, String cause, Consumer<PhysicsTestWorld> change) {
        cases.add("a sleeper is moved by " + cause, world -> {
            TestBody ball = addSleepingBall(world);
            change.accept(world);
            world.step(40);
            Expect.between("the way that it was pushed", ball.position.x, 0.15, 50, "m");
        });
    }

    private static void addSupportCases(PhysicsCaseList cases, Motion motion) {
        addSupportCase(cases, motion, "is removed", 0.5, PhysicsTestWorld::remove);
        addSupportCase(cases, motion, "is teleported", 0.5, (world, cube) -> cube.teleport(20, 0.5, 0));
        double onLowBox = motion == Motion.DYNAMIC ? 1 : 1.25;
        addSupportCase(cases, motion, "shrinks", onLowBox, (world, cube) -> cube.setShape(new Shape.Box(1, 0.5f, 1)));
        if (motion == Motion.KINEMATIC) {
            addSupportCase(cases, motion, "sinks", 1, (world, cube) -> cube.moveSteadily(vector(0, -0.5, 0), 60));
            addSupportCase(cases, motion, "rises", 2, (world, cube) -> cube.moveSteadily(vector(0, 0.5, 0), 60));
            addSupportCase(cases, motion, "darts away", 0.5, (world, cube) -> cube.moveSteadily(vector(0, -600, 0), 1));
        }
    }

    /** A ball sleeps on a cube. After a change to the cube, the ball must end at a given height. */
    private static void addSupportCase(
            PhysicsCaseList cases,
            Motion motion,
            String how,
            double height,
            BiConsumer<PhysicsTestWorld, TestBody> change) {
        BodySpec spec = CUBE.withMotion(motion);
        String name = "a sleeper follows when its " + motion.name().toLowerCase(Locale.ROOT) + " support " + how;
        cases.needing(spec).add(name, world -> {
            world.addFloor(FLOOR);
            TestBody cube = world.add(spec, 0, 0.5, 0);
            TestBody ball = world.add(BALL, 0, 1.5, 0);
            world.stepUntilAsleep();
            change.accept(world, cube);
            world.step(90);
            Expect.near("the height at which the sleeper ends", ball.position.y, height, 0.03, "m");
        });
    }

    private static void addJointCases(PhysicsCaseList cases) {
        JointSpec hinge = JointSpec.of(JointSpec.Kind.HINGE);
        cases.add("a sleeper falls when the joint that it hangs from is removed", world -> {
            world.setEarthGravity();
            TestBody ball = world.add(BALL, 0, 0, 0);
            JointId joint = world.join(hinge, ball, null, UP, Z_AXIS);
            world.stepUntilAsleep();
            world.simulation.removeJoint(joint);
            world.step(60);
            Expect.hasFallen(ball);
        });
        cases.add("a motor wakes its sleeper", world -> {
            TestBody wheel = world.add(BALL, 0, 0, 0);
            JointId joint = world.join(hinge, wheel, null, ORIGIN, Z_AXIS);
            world.stepUntilAsleep();
            world.simulation.setMotor(joint, 2, 100);
            world.step(10);
            Expect.near("the wheel's spin", wheel.spin.z, 2, 0.05, "rad/s");
        });
        cases.add("a slow motor keeps its body awake, until it is stopped", world -> {
            TestBody hand = world.add(BALL, 0, 0, 0);
            JointId joint = world.join(hinge.withMotor(0.01f, 100), hand, null, ORIGIN, Z_AXIS);
            world.step(300);
            Expect.near("the angle after 5 s", hand.angleAbout(Z_AXIS), 0.05, 0.005, "rad");
            world.simulation.setMotor(joint, 0, 100);
            world.stepUntilAsleep();
        });
        cases.add("a sleeper is pulled along by the kinematic body that it is joined to", world -> {
            TestBody tug = world.add(kinematicBody(CUBE.shape()), 0, 0, 0);
            TestBody barge = world.add(BALL, -3, 0, 0);
            world.join(hinge, barge, tug, ORIGIN, Z_AXIS);
            world.stepUntilAsleep();
            tug.moveSteadily(X_AXIS, 60);
            Expect.near("the barge's position", barge.position, vector(-2, 0, 0), 0.05, "m");
        });
        cases.add("a kick wakes the sleeper at the other end of a joint", world -> {
            TestBody kicked = world.add(BALL, 0, 0, 0);
            TestBody towed = world.add(BALL, -3, 0, 0);
            world.join(hinge, towed, kicked, ORIGIN, Z_AXIS);
            world.stepUntilAsleep();
            kicked.applyImpulse(vector(4, 0, 0), ORIGIN);
            world.step(10);
            Expect.near("the towed ball's velocity", towed.velocity, vector(2, 0, 0), 0.05, "m/s");
        });
    }

    private static TestBody addSleepingBall(PhysicsTestWorld world) {
        world.addFloor(FLOOR);
        TestBody ball = world.add(BALL, 0, 0.5, 0);
        world.stepUntilAsleep();
        return ball;
    }
}
