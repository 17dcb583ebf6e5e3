package dev.detent.testkit.physics;

import static dev.detent.physics.PhysicsCapability.JOINTS;
import static dev.detent.physics.PhysicsCapability.SWING_LIMITS;
import static dev.detent.testkit.physics.Props.BLOCK;
import static dev.detent.testkit.physics.Props.ORIGIN;
import static dev.detent.testkit.physics.Props.UP;
import static dev.detent.testkit.physics.Props.UPRIGHT;
import static dev.detent.testkit.physics.Props.X_AXIS;
import static dev.detent.testkit.physics.Props.Z_AXIS;
import static dev.detent.testkit.physics.Props.turned;
import static dev.detent.testkit.physics.Props.vector;

import dev.detent.physics.BodySpec;
import dev.detent.physics.JointEnd;
import dev.detent.physics.JointId;
import dev.detent.physics.JointSpec;
import dev.detent.physics.JointSpec.Kind;
import dev.detent.physics.Shape;
import java.util.Locale;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The limits of joints and the hinge's motor, with their signs. */
final class LimitCases {
    private static final BodySpec MOVER = JointCases.RESTLESS_BALL;
    private static final JointSpec HINGE = JointSpec.of(Kind.HINGE);
    private static final JointSpec SLIDER = JointSpec.of(Kind.SLIDER);

    /** Where the moving body stands in the joint. As the second, its motion counts with the opposite sign. */
    private enum Role {
        FIRST_TO_THE_WORLD(1),
        FIRST_TO_SCENERY(1),
        SECOND_TO_SCENERY(-1);

        final int sign;

        Role(int sign) {
            this.sign = sign;
        }

        JointId join(Bench bench, JointSpec spec, Probe mover) {
            if (this == FIRST_TO_THE_WORLD) {
                return bench.join(spec, mover, null, ORIGIN, Z_AXIS);
            }
            Probe post = bench.add(BLOCK, vector(5, 0, 0), turned(1, UP));
            return sign > 0
                    ? bench.join(spec, mover, post, ORIGIN, Z_AXIS)
                    : bench.join(spec, post, mover, ORIGIN, Z_AXIS);
        }
    }

    private LimitCases() {}

    static void addTo(Cases suite) {
        Cases cases = suite.needing(JOINTS);
        for (Role role : Role.values()) {
            signs(cases, role);
        }
        zeros(cases);
        motors(cases);
        distances(cases);
        swings(cases.needing(SWING_LIMITS));
        HardStopCases.addTo(cases);
    }

    private static void signs(Cases cases, Role role) {
        String as = ", joined " + role.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        cases.add("a hinge stops at each limit" + as, bench -> {
            Probe door = bench.add(MOVER, 0, 0, 0);
            role.join(bench, HINGE.withLimits(-0.3f, 1), door);
            press(bench, door, ORIGIN, vector(0, 0, 0.3 * role.sign));
            Expect.near("the angle at the upper limit", door.angleAbout(Z_AXIS), role.sign, 0.03, "rad");
            press(bench, door, ORIGIN, vector(0, 0, -0.3 * role.sign));
            Expect.near("the angle at the lower limit", door.angleAbout(Z_AXIS), -0.3 * role.sign, 0.03, "rad");
        });
        cases.add("a slider stops at each limit" + as, bench -> {
            Probe drawer = bench.add(MOVER, 0, 0, 0);
            role.join(bench, SLIDER.withLimits(-0.3f, 1), drawer);
            press(bench, drawer, vector(0, 0, 3 * role.sign), ORIGIN);
            Expect.near("the offset at the upper limit", drawer.position.z, role.sign, 0.02, "m");
            press(bench, drawer, vector(0, 0, -3 * role.sign), ORIGIN);
            Expect.near("the offset at the lower limit", drawer.position.z, -0.3 * role.sign, 0.02, "m");
        });
        cases.add("a motor turns its hinge at its speed, turn after turn" + as, bench -> {
            Probe wheel = bench.add(MOVER, 0, 0, 0);
            role.join(bench, HINGE.withMotor(8, 1000), wheel);
            bench.step(10);
            bench.step(110, () -> Expect.near("the spin", wheel.spin, vector(0, 0, 8 * role.sign), 0.1, "rad/s"));
        });
    }

    private static void zeros(Cases cases) {
        cases.add("a hinge's angle counts from where its ends coincide, not from where it is added", bench -> {
            Probe door = bench.add(MOVER, ORIGIN, turned(0.6, X_AXIS));
            bench.join(HINGE.withLimits(-0.3f, 1), JointCases.centreOf(door), new JointEnd(null, ORIGIN, UPRIGHT));
            press(bench, door, ORIGIN, vector(0.3, 0, 0));
            Expect.near("the angle at the upper limit", door.angleAbout(X_AXIS), 1, 0.03, "rad");
        });
        cases.add("a slider's offset counts from where its ends coincide, not from where it is added", bench -> {
            Probe drawer = bench.add(MOVER, 0.6, 0, 0);
            bench.join(SLIDER.withLimits(0.5f, 1), JointCases.centreOf(drawer), new JointEnd(null, ORIGIN, UPRIGHT));
            press(bench, drawer, vector(3, 0, 0), ORIGIN);
            Expect.near("the offset at the upper limit", drawer.position.x, 1, 0.02, "m");
        });
        cases.add("a hinge's limits may be nearly half a turn either way", bench -> {
            Probe door = bench.add(MOVER, 0, 0, 0);
            bench.join(HINGE.withLimits(-3, 3), door, null, ORIGIN, Z_AXIS);
            press(bench, door, ORIGIN, vector(0, 0, 0.3));
            Expect.near("the angle at the upper limit", door.angleAbout(Z_AXIS), 3, 0.03, "rad");
        });
        cases.add("equal limits lock a hinge and a slider", bench -> {
            Probe door = bench.add(MOVER, 0, 0, 0);
            Probe drawer = bench.add(MOVER, 5, 0, 0);
            bench.join(HINGE.withLimits(0, 0), door, null, ORIGIN, Z_AXIS);
            bench.join(SLIDER.withLimits(0, 0), drawer, null, drawer.position, Z_AXIS);
            press(bench, door, ORIGIN, vector(0, 0, 0.3));
            press(bench, drawer, vector(0, 0, -3), ORIGIN);
            Expect.near("the hinge's angle", door.angleAbout(Z_AXIS), 0, 0.03, "rad");
            Expect.near("the slider's offset", drawer.position.z, 0, 0.02, "m");
        });
    }

    private static void motors(Cases cases) {
        for (int hertz : new int[] {60, 240}) {
            cases.add("a motor gives no more than its torque, at " + hertz + " Hz", bench -> {
                Probe wheel = bench.add(MOVER.withMass(10), 0, 0, 0);
                bench.join(HINGE.withMotor(-50, 2), wheel, null, ORIGIN, Z_AXIS);
                for (int i = 0; i < hertz; i++) {
                    bench.stepBy(1f / hertz);
                }
                Expect.withinPercent("the spin of 1 kg m^2 after 1 s of 2 N m", wheel.spin.z, -2, 5, "rad/s");
            });
        }
        cases.add("a motor at speed 0 holds a load", bench -> {
            bench.earthGravity();
            Probe weight = bench.add(MOVER.withShape(new Shape.Sphere(0.8f)), 1, 0, 0);
            bench.join(HINGE.withMotor(0, 100), weight, null, ORIGIN, Z_AXIS);
            bench.step(300);
            Expect.near("the sag after 5 s", weight.angleAbout(Z_AXIS), 0, 0.02, "rad");
        });
        cases.add("a motor can be started, reversed, switched off and used as a brake", bench -> {
            Probe wheel = bench.add(MOVER, 0, 0, 0);
            JointId axle = bench.join(HINGE, wheel, null, ORIGIN, Z_AXIS);
            float[][] speedTorqueAndSpin = {{3, 100, 3}, {-2, 100, -2}, {5, 0, -2}, {0, 100, 0}};
            for (float[] row : speedTorqueAndSpin) {
                bench.simulation.setMotor(axle, row[0], row[1]);
                bench.step(15);
                Expect.near(
                        "the spin at " + row[0] + " rad/s and " + row[1] + " N m", wheel.spin.z, row[2], 0.05, "rad/s");
            }
        });
        cases.add("a motor between two free bodies turns both", bench -> {
            Probe rotor = bench.add(MOVER, 0, 0, 0);
            Probe housing = bench.add(MOVER.withMass(3), 0, 0, 2);
            bench.join(HINGE.withMotor(4, 100), rotor, housing, Z_AXIS, Z_AXIS);
            bench.step(30);
            Expect.near("the first body's spin", rotor.spin.z, 3, 0.06, "rad/s");
            Expect.near("the heavier second body's spin", housing.spin.z, -1, 0.06, "rad/s");
        });
        cases.add("a motor stalls at a limit, and can back away from it", bench -> {
            Probe door = bench.add(MOVER, 0, 0, 0);
            JointId hinge = bench.join(HINGE.withLimits(-0.5f, 1).withMotor(2, 2), door, null, ORIGIN, Z_AXIS);
            bench.step(60);
            Expect.near("the angle at the upper limit", door.angleAbout(Z_AXIS), 1, 0.03, "rad");
            bench.simulation.setMotor(hinge, -2, 2);
            bench.step(75);
            Expect.near("the angle at the lower limit", door.angleAbout(Z_AXIS), -0.5, 0.03, "rad");
        });
    }

    private static void distances(Cases cases) {
        JointSpec range = JointSpec.of(Kind.DISTANCE).withLimits(1, 3);
        JointEnd hook = new JointEnd(null, ORIGIN, UPRIGHT);
        cases.add("a distance joint is slack between its limits and holds at each", bench -> {
            Probe ball = bench.add(MOVER.withVelocity(vector(0.5, 0, 0)), 2, 0, 0);
            bench.join(range, JointCases.centreOf(ball), hook);
            bench.step(60);
            Expect.near("the distance after 1 s of drifting", ball.position.x, 2.5, 0.005, "m");
            press(bench, ball, vector(3, 0, 0), ORIGIN);
            Expect.near("the greatest distance", ball.position.length(), 3, 0.04, "m");
            press(bench, ball, vector(-3, 0, 0), ORIGIN);
            Expect.near("the least distance", ball.position.length(), 1, 0.04, "m");
        });
        cases.add("a rope may start with its ends together, and holds a body by its anchor", bench -> {
            bench.earthGravity();
            Probe ball = bench.add(MOVER, 0, -0.5, 0);
            bench.join(range.withLimits(0, 2), new JointEnd(ball.id, vector(0, 0.5, 0), UPRIGHT), hook);
            bench.step(180);
            Expect.near("where the ball hangs", ball.position, vector(0, -2.5, 0), 0.04, "m");
        });
        cases.add("a rod between two bodies takes its length and shares momentum", bench -> {
            Probe near = bench.add(MOVER.withVelocity(vector(-2, 0, 0)), 0, 0, 0);
            Probe far = bench.add(MOVER, 2.2, 0, 0);
            bench.join(range.withLimits(2, 2), JointCases.centreOf(near), JointCases.centreOf(far));
            bench.step(60);
            Expect.near("the length", near.position.distance(far.position), 2, 0.04, "m");
            Expect.near("the velocity of the towed body", far.velocity, vector(-1, 0, 0), 0.05, "m/s");
        });
    }

    private static void swings(Cases cases) {
        JointSpec cone = JointSpec.of(Kind.BALL).withSwingLimit(0.6f);
        for (int degrees : new int[] {0, 45, 250}) {
            cases.add("a swing limit is a round cone, towards " + degrees + " degrees", bench -> {
                Probe ball = bench.add(MOVER, 0, 0, 0);
                bench.join(cone, ball, null, ORIGIN, Z_AXIS);
                press(bench, ball, ORIGIN, vector(0.3, 0, 0).rotateZ((float) Math.toRadians(degrees)));
                Expect.near(
                        "the swing", new Vector3f(Z_AXIS).rotate(ball.rotation).angle(Z_AXIS), 0.6, 0.04, "rad");
            });
        }
        cases.add("a swing limit leaves the twist about the axis free", bench -> {
            Probe ball = bench.add(MOVER.withAngularVelocity(vector(0, 0, 2)), 0, 0, 0);
            bench.join(cone, ball, null, ORIGIN, Z_AXIS);
            bench.step(60);
            Expect.near("the twist after 1 s", ball.angleAbout(Z_AXIS), 2, 0.03, "rad");
        });
    }

    /** Applies a force and a torque for two seconds. */
    private static void press(Bench bench, Probe body, Vector3fc force, Vector3fc torque) {
        for (int i = 0; i < 120; i++) {
            body.kick(force.mul(Bench.STEP, new Vector3f()), torque.mul(Bench.STEP, new Vector3f()));
            bench.step(1);
        }
    }
}
