package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.DYNAMIC_BOXES;
import static dev.detent.physics.PhysicsCapability.SWING_LIMITS;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.CUBE;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.kinematicBody;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointSpec;
import dev.detent.physics.JointSpec.Kind;
import dev.detent.physics.Shape;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Cases for joint limits that are hit at speed, or lie near half a turn, where a measured angle changes its sign. */
final class ExtremeJointLimitCases {

    private static final BodySpec DOOR =
            BodySpec.of(new Shape.Box(1, 2, 0.1f)).withMass(10).withSleep(false);
    private static final int[][] RANGES = {{0, 180}, {-180, 0}, {-180, 180}, {-10, 178}, {-2, 2}};

    /** How far a joint may pass its limit, in degrees. */
    private static final double TOLERANCE = 5;

    private ExtremeJointLimitCases() {}

    static void addTo(PhysicsCaseList cases) {
        for (int[] range : RANGES) {
            addHingeCases(cases, range[0], range[1]);
        }
        cases.needing(DYNAMIC_BOXES).add("a door stays near the limit that it has met", world -> {
            // The speeds differ so that the limit is met at different moments of a step.
            for (double speed : new double[] {4, 7, 11, 19, 35, 52}) {
                BodySpec slammed = DOOR.withVelocity(vector(0, 0, -speed / 2)).withAngularVelocity(vector(0, speed, 0));
                TestBody door = world.add(slammed, 0.5, 3 * speed, 0);
                world.join(hinge(0, 180), door, null, vector(0, 3 * speed, 0), UP);
                AngleTracker tracker = new AngleTracker(world, door, 0, 180);
                tracker.expectToReach(180, (int) (60 * Math.PI / speed) + 60);
                Expect.near("the angle a second later", tracker.degrees, 180, 15, "degrees");
            }
        });
        addHalfTurnCases(cases);
        for (int speed : new int[] {5, -300}) {
            cases.add("a slider stops within a narrow range from " + speed + " m/s", world -> {
                TestBody drawer = world.add(AWAKE_BALL.withVelocity(vector(speed, 0, 0)), 0, 0, 0);
                world.join(JointSpec.of(Kind.SLIDER).withLimits(-0.01f, 0.02f), drawer, null, ORIGIN, X_AXIS);
                world.step(30, () -> Expect.between("the offset", drawer.position.x, -0.03, 0.04, "m"));
            });
        }
        for (int limit : new int[] {5, 90, 179}) {
            for (int speed : new int[] {3, 40}) {
                addSwingCase(cases.needing(SWING_LIMITS), limit, speed);
            }
        }
    }

    private static void addHingeCases(PhysicsCaseList cases, int lower, int upper) {
        JointSpec hinge = hinge(lower, upper);
        String limited = " with limits of " + lower + " and " + upper + " degrees";
        cases.add("a hinge" + limited + " stops at each, at any speed", world -> {
            TestBody wheel = world.add(AWAKE_BALL, 0, 0, 0);
            world.join(hinge, wheel, null, ORIGIN, UP);
            AngleTracker tracker = new AngleTracker(world, wheel, lower, upper);
            for (int speed : new int[] {7, -7, 25, -25, 140, -140}) {
                wheel.setSpin(0, speed, 0);
                tracker.expectToReach(speed > 0 ? upper : lower, 60);
            }
        });
        cases.needing(DYNAMIC_BOXES).add("a door" + limited + " stops at each when it is slammed", world -> {
            TestBody door = world.add(DOOR, 0.5, 0, 0);
            world.join(hinge, door, null, ORIGIN, UP);
            AngleTracker tracker = new AngleTracker(world, door, lower, upper);
            for (int speed : new int[] {4, -4, 15, -15}) {
                door.setSpin(0, speed, 0);
                door.setVelocity(speed * door.position.z, 0, -speed * door.position.x);
                tracker.expectToReach(speed > 0 ? upper : lower, 150);
            }
        });
        cases.add("a motor stalls at each end of a hinge" + limited, world -> {
            TestBody wheel = world.add(AWAKE_BALL, 0, 0, 0);
            var axle = world.join(hinge, wheel, null, ORIGIN, UP);
            AngleTracker tracker = new AngleTracker(world, wheel, lower, upper);
            for (int speed : new int[] {8, -8, 60, -60}) {
                world.simulation.setMotor(axle, speed, 20);
                tracker.expectToReach(speed > 0 ? upper : lower, 75);
                Expect.near("the angle at which it stalls", tracker.degrees, speed > 0 ? upper : lower, 2, "degrees");
            }
        });
    }

    /** A quaternion and its negative are the same rotation, so the sign must not count as a whole turn. */
    private static void addHalfTurnCases(PhysicsCaseList cases) {
        Quaternionf negated = new Quaternionf(0, 0, 0, -1);
        cases.add("a hinge keeps its whole turn of travel, whatever the signs of its rotations", world -> {
            TestBody post = world.add(kinematicBody(CUBE.shape()), 0, 5, 0);
            TestBody wheel = world.add(AWAKE_BALL, ORIGIN, negated);
            world.join(hinge(-180, 180), wheel, post, ORIGIN, UP);
            AngleTracker tracker = new AngleTracker(world, wheel, -180, 180);
            wheel.teleport(ORIGIN, UPRIGHT);
            wheel.setSpin(0, 7, 0);
            tracker.expectToReach(180, 40);
            post.moveKinematic(post.position, negated);
            wheel.setSpin(0, -7, 0);
            tracker.expectToReach(-180, 70);
        });
        cases.add("a hinge that is teleported at half a turn stays at that limit", world -> {
            TestBody post = world.add(kinematicBody(CUBE.shape()), 0, 5, 0);
            TestBody wheel = world.add(AWAKE_BALL, 0, 0, 0);
            var axle = world.join(hinge(-180, 180).withMotor(-8, 20), wheel, post, ORIGIN, UP);
            world.step(60);
            Quaternionf turn = rotation(4, UP);
            post.teleport(post.position, turn);
            wheel.teleport(
                    ORIGIN, wheel.rotation.premul(turn, new Quaternionf()).mul(negated));
            world.step(10, () -> Expect.near("the stalled motor's spin", wheel.spin.y, 0, 1, "rad/s"));
            world.simulation.setMotor(axle, 2, 20);
            world.step(10);
            Expect.near("the spin away from the limit", wheel.spin.y, 2, 0.1, "rad/s");
        });
    }

    private static void addSwingCase(PhysicsCaseList cases, int limit, int speed) {
        cases.add("a swing limit of " + limit + " degrees stops a ball from " + speed + " rad/s", world -> {
            TestBody ball = world.add(AWAKE_BALL.withAngularVelocity(vector(0, speed, 0)), 0, 0, 0);
            JointSpec cone = JointSpec.of(Kind.BALL).withSwingLimit((float) Math.toRadians(limit));
            world.join(cone, ball, null, ORIGIN, X_AXIS);
            new AngleTracker(world, ball, -limit, limit).expectToReach(limit, 90);
        });
    }

    private static JointSpec hinge(int lower, int upper) {
        return JointSpec.of(Kind.HINGE).withLimits((float) Math.toRadians(lower), (float) Math.toRadians(upper));
    }

    /** Follows a body's angle about the vertical, counting whole turns. It must turn less than half a turn a step. */
    private static final class AngleTracker {
        private final PhysicsTestWorld world;
        private final TestBody body;
        private final int lower;
        private final int upper;
        double degrees;

        AngleTracker(PhysicsTestWorld world, TestBody body, int lower, int upper) {
            this.world = world;
            this.body = body;
            this.lower = lower;
            this.upper = upper;
        }

        /** The body must come near a limit within some steps. It may rebound, but must never leave its range. */
        void expectToReach(int limit, int steps) {
            double nearest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < steps; i++) {
                world.step(1);
                Vector3f pointer = new Vector3f(X_AXIS).rotate(body.rotation);
                degrees += Math.IEEEremainder(Math.toDegrees(Math.atan2(-pointer.z, pointer.x)) - degrees, 360);
                Expect.between("the angle", degrees, lower - TOLERANCE, upper + TOLERANCE, "degrees");
                nearest = Math.min(nearest, Math.abs(degrees - limit));
            }
            Expect.near("the nearest approach to the limit of " + limit + " degrees", nearest, 0, TOLERANCE, "degrees");
        }
    }
}
