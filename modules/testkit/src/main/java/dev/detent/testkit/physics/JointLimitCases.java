package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.SWING_LIMITS;
import static dev.detent.testkit.physics.PhysicsFixtures.AWAKE_BALL;
import static dev.detent.testkit.physics.PhysicsFixtures.BLOCK;
import static dev.detent.testkit.physics.PhysicsFixtures.ORIGIN;
import static dev.detent.testkit.physics.PhysicsFixtures.UP;
import static dev.detent.testkit.physics.PhysicsFixtures.UPRIGHT;
import static dev.detent.testkit.physics.PhysicsFixtures.WORLD_END;
import static dev.detent.testkit.physics.PhysicsFixtures.X_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.Z_AXIS;
import static dev.detent.testkit.physics.PhysicsFixtures.rotation;
import static dev.detent.testkit.physics.PhysicsFixtures.vector;

import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.JointSpec.Kind;
import dev.detent.physics.Shape;
import java.util.Locale;
import org.joml.Vector3f;

/** Cases for the limits of joints and the hinge's motor, including their signs. */
final class JointLimitCases {

    private static final JointSpec HINGE = JointSpec.of(Kind.HINGE);
    private static final JointSpec SLIDER = JointSpec.of(Kind.SLIDER);

    /** Which side of the joint the moving body is on. On the second, its motion counts with the opposite sign. */
    private enum JointSide {
        FIRST_TO_THE_WORLD(1),
        FIRST_TO_SCENERY(1),
        SECOND_TO_SCENERY(-1);

        final int sign;

        JointSide(int sign) {
            this.sign = sign;
        }

        JointId join(PhysicsTestWorld world, JointSpec spec, TestBody mover) {
            if (this == FIRST_TO_THE_WORLD) {
                return world.join(spec, mover, null, ORIGIN, Z_AXIS);
            }
            TestBody post = world.add(BLOCK, vector(5, 0, 0), rotation(1, UP));
            return sign > 0
                    ? world.join(spec, mover, post, ORIGIN, Z_AXIS)
                    : world.join(spec, post, mover, ORIGIN, Z_AXIS);
        }
    }

    private JointLimitCases() {}

    static void addTo(PhysicsCaseList suite) {
        PhysicsCaseList cases = suite.needing(JOINTS);
        for (JointSide side : JointSide.values()) {
            addSignCases(cases, side);
        }
        addZeroPointCases(cases);
        addMotorCases(cases);
        addDistanceCases(cases);
        addSwingCases(cases.needing(SWING_LIMITS));
        ExtremeJointLimitCases.addTo(cases);
    }

    private static void addSignCases(PhysicsCaseList cases, JointSide side) {
        String as = ", joined " + side.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        cases.add("a hinge stops at each limit" + as, world -> {
            TestBody door = world.add(AWAKE_BALL, 0, 0, 0);
            side.join(world, HINGE.withLimits(-0.3f, 1), door);
            door.pushForTwoSeconds(ORIGIN, vector(0, 0, 0.3 * side.sign));
            Expect.near("the angle at the upper limit", door.angleAbout(Z_AXIS), side.sign, 0.03, "rad");
            door.pushForTwoSeconds(ORIGIN, vector(0, 0, -0.3 * side.sign));
            Expect.near("the angle at the lower limit", door.angleAbout(Z_AXIS), -0.3 * side.sign, 0.03, "rad");
        });
        cases.add("a slider stops at each limit" + as, world -> {
            TestBody drawer = world.add(AWAKE_BALL, 0, 0, 0);
            side.join(world, SLIDER.withLimits(-0.3f, 1), drawer);
            drawer.pushForTwoSeconds(vector(0, 0, 3 * side.sign), ORIGIN);
            Expect.near("the offset at the upper limit", drawer.position.z, side.sign, 0.02, "m");
            drawer.pushForTwoSeconds(vector(0, 0, -3 * side.sign), ORIGIN);
            Expect.near("the offset at the lower limit", drawer.position.z, -0.3 * side.sign, 0.02, "m");
        });
        cases.add("a motor turns its hinge at its speed, turn after turn" + as, world -> {
            TestBody wheel = world.add(AWAKE_BALL, 0, 0, 0);
            side.join(world, HINGE.withMotor(8, 1000), wheel);
            world.step(10);
            world.step(110, () -> Expect.near("the spin", wheel.spin, vector(0, 0, 8 * side.sign), 0.1, "rad/s"));
        });
    }

    private static void addZeroPointCases(PhysicsCaseList cases) {
        cases.add("a hinge's angle counts from where its ends coincide, not from where it is added", world -> {
            TestBody door = world.add(AWAKE_BALL, ORIGIN, rotation(0.6, X_AXIS));
            world.join(HINGE.withLimits(-0.3f, 1), door.jointEnd(), WORLD_END);
            door.pushForTwoSeconds(ORIGIN, vector(0.3, 0, 0));
            Expect.near("the angle at the upper limit", door.angleAbout(X_AXIS), 1, 0.03, "rad");
        });
        cases.add("a slider's offset counts from where its ends coincide, not from where it is added", world -> {
            TestBody drawer = world.add(AWAKE_BALL, 0.6, 0, 0);
            world.join(SLIDER.withLimits(0.5f, 1), drawer.jointEnd(), WORLD_END);
            drawer.pushForTwoSeconds(vector(3, 0, 0), ORIGIN);
            Expect.near("the offset at the upper limit", drawer.position.x, 1, 0.02, "m");
        });
        cases.add("a hinge's limits may be nearly half a turn either way", world -> {
            TestBody door = world.add(AWAKE_BALL, 0, 0, 0);
            world.join(HINGE.withLimits(-3, 3), door, null, ORIGIN, Z_AXIS);
            door.pushForTwoSeconds(ORIGIN, vector(0, 0, 0.3));
            Expect.near("the angle at the upper limit", door.angleAbout(Z_AXIS), 3, 0.03, "rad");
        });
        cases.add("equal limits lock a hinge and a slider", world -> {
            TestBody door = world.add(AWAKE_BALL, 0, 0, 0);
            TestBody drawer = world.add(AWAKE_BALL, 5, 0, 0);
            world.join(HINGE.withLimits(0, 0), door, null, ORIGIN, Z_AXIS);
            world.join(SLIDER.withLimits(0, 0), drawer, null, drawer.position, Z_AXIS);
            door.pushForTwoSeconds(ORIGIN, vector(0, 0, 0.3));
            drawer.pushForTwoSeconds(vector(0, 0, -3), ORIGIN);
            Expect.near("the hinge's angle", door.angleAbout(Z_AXIS), 0, 0.03, "rad");
            Expect.near("the slider's offset", drawer.position.z, 0, 0.02, "m");
        });
    }

    private static void addMotorCases(PhysicsCaseList cases) {
        for (int hertz : new int[] {60, 240}) {
            cases.add("a motor gives no more than its torque, at " + hertz + " Hz", world -> {
                TestBody wheel = world.add(AWAKE_BALL.withMass(10), 0, 0, 0);
                world.join(HINGE.withMotor(-50, 2), wheel, null, ORIGIN, Z_AXIS);
                for (int i = 0; i < hertz; i++) {
                    world.stepBy(1f / hertz);
                }
                Expect.withinPercent("the spin of 1 kg m^2 after 1 s of 2 N m", wheel.spin.z, -2, 5, "rad/s");
            });
        }
        cases.add("a motor at speed 0 holds a load", world -> {
            world.setEarthGravity();
            TestBody weight = world.add(AWAKE_BALL.withShape(new Shape.Sphere(0.8f)), 1, 0, 0);
            world.join(HINGE.withMotor(0, 100), weight, null, ORIGIN, Z_AXIS);
            world.step(300);
            Expect.near("the sag after 5 s", weight.angleAbout(Z_AXIS), 0, 0.02, "rad");
        });
        cases.add("a motor can be started, reversed, switched off and used as a brake", world -> {
            TestBody wheel = world.add(AWAKE_BALL, 0, 0, 0);
            JointId axle = world.join(HINGE, wheel, null, ORIGIN, Z_AXIS);
            float[][] speedTorqueAndSpin = {{3, 100, 3}, {-2, 100, -2}, {5, 0, -2}, {0, 100, 0}};
            for (float[] row : speedTorqueAndSpin) {
                world.simulation.setMotor(axle, row[0], row[1]);
                world.step(15);
                Expect.near(
                        "the spin at " + row[0] + " rad/s and " + row[1] + " N m", wheel.spin.z, row[2], 0.05, "rad/s");
            }
        });
        cases.add("a motor between two free bodies turns both", world -> {
            TestBody rotor = world.add(AWAKE_BALL, 0, 0, 0);
            TestBody housing = world.add(AWAKE_BALL.withMass(3), 0, 0, 2);
            world.join(HINGE.withMotor(4, 100), rotor, housing, Z_AXIS, Z_AXIS);
            world.step(30);
            Expect.near("the first body's spin", rotor.spin.z, 3, 0.06, "rad/s");
            Expect.near("the heavier second body's spin", housing.spin.z, -1, 0.06, "rad/s");
        });
        cases.add("a motor stalls at a limit, and can back away from it", world -> {
            TestBody door = world.add(AWAKE_BALL, 0, 0, 0);
            JointId hinge = world.join(HINGE.withLimits(-0.5f, 1).withMotor(2, 2), door, null, ORIGIN, Z_AXIS);
            world.step(60);
            Expect.near("the angle at the upper limit", door.angleAbout(Z_AXIS), 1, 0.03, "rad");
            world.simulation.setMotor(hinge, -2, 2);
            world.step(75);
            Expect.near("the angle at the lower limit", door.angleAbout(Z_AXIS), -0.5, 0.03, "rad");
        });
    }

    private static void addDistanceCases(PhysicsCaseList cases) {
        JointSpec range = JointSpec.of(Kind.DISTANCE).withLimits(1, 3);

        cases.add("a distance joint is slack between its limits and holds at each", world -> {
            TestBody ball = world.add(AWAKE_BALL.withVelocity(vector(0.5, 0, 0)), 2, 0, 0);
            world.join(range, ball.jointEnd(), WORLD_END);
            world.step(60);
            Expect.near("the distance after 1 s of drifting", ball.position.x, 2.5, 0.005, "m");
            ball.pushForTwoSeconds(vector(3, 0, 0), ORIGIN);
            Expect.near("the greatest distance", ball.position.length(), 3, 0.04, "m");
            ball.pushForTwoSeconds(vector(-3, 0, 0), ORIGIN);
            Expect.near("the least distance", ball.position.length(), 1, 0.04, "m");
        });
        cases.add("a rope may start with its ends together, and holds a body by its anchor", world -> {
            world.setEarthGravity();
            TestBody ball = world.add(AWAKE_BALL, 0, -0.5, 0);
            world.join(range.withLimits(0, 2), new JointEnd(ball.id, vector(0, 0.5, 0), UPRIGHT), WORLD_END);
            world.step(180);
            Expect.near("where the ball hangs", ball.position, vector(0, -2.5, 0), 0.04, "m");
        });
        cases.add("a rod between two bodies takes its length and shares momentum", world -> {
            TestBody near = world.add(AWAKE_BALL.withVelocity(vector(-2, 0, 0)), 0, 0, 0);
            TestBody far = world.add(AWAKE_BALL, 2.2, 0, 0);
            world.join(range.withLimits(2, 2), near.jointEnd(), far.jointEnd());
            world.step(60);
            Expect.near("the length", near.position.distance(far.position), 2, 0.04, "m");
            Expect.near("the velocity of the towed body", far.velocity, vector(-1, 0, 0), 0.05, "m/s");
        });
    }

    private static void addSwingCases(PhysicsCaseList cases) {
        JointSpec cone = JointSpec.of(Kind.BALL).withSwingLimit(0.6f);
        for (int degrees : new int[] {0, 45, 250}) {
            cases.add("a swing limit is a round cone, towards " + degrees + " degrees", world -> {
                TestBody ball = world.add(AWAKE_BALL, 0, 0, 0);
                world.join(cone, ball, null, ORIGIN, Z_AXIS);
                ball.pushForTwoSeconds(ORIGIN, vector(0.3, 0, 0).rotateZ((float) Math.toRadians(degrees)));
                Expect.near(
                        "the swing", new Vector3f(Z_AXIS).rotate(ball.rotation).angle(Z_AXIS), 0.6, 0.04, "rad");
            });
        }
        cases.add("a swing limit leaves the twist about the axis free", world -> {
            TestBody ball = world.add(AWAKE_BALL.withAngularVelocity(vector(0, 0, 2)), 0, 0, 0);
            world.join(cone, ball, null, ORIGIN, Z_AXIS);
            world.step(60);
            Expect.near("the twist after 1 s", ball.angleAbout(Z_AXIS), 2, 0.03, "rad");
        });
    }
}
